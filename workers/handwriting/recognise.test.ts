import sharp from 'sharp';
import { expect, test } from 'vitest';
import parity from '../../models/handwriting/parity.json';
import { installInNode } from '../runtime/testing';
import { recogniseLine } from './recognise';

test.skipIf(!(await installInNode('handwriting')))('a line reads as it does in PyTorch', async () => {
  const picture = sharp('models/handwriting/parity.png').greyscale().raw();
  const { data, info } = await picture.toBuffer({ resolveWithObject: true });
  const { text, confidence } = await recogniseLine({ data, width: info.width, height: info.height });
  expect(text).toBe(parity.text);
  expect(Math.abs(confidence - parity.confidence)).toBeLessThan(0.1);
});

// Floors on small fixed slices, a little under what the shipped weights reach.
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { gatherPack } from '../../scripts/packs/gather';
import { PACKS } from '../../src/domain/packs/manifest';
import { Driver } from '../drive/driver';
import { photographPage } from '../simulator/exercise-book';
import { boxTrials } from './empty';
import { asDigits, asProse, characterError } from './errors';
import { readSamples } from './real';
import { HAS_HANDWRITING, samplesOf } from './sets';
import { cachedPhoto } from './sheets';

const hasPack = Boolean(await gatherPack('handwriting', PACKS.handwriting));

describe.skipIf(!hasPack)('handwriting', () => {
  let driver: Driver;
  beforeAll(async () => {
    driver = await Driver.start();
    await driver.installPacks(['handwriting']);
  });
  afterAll(() => driver.close());

  it('reads a page that lies upside down, and goes on past a file that is no picture', async () => {
    const answer = 'The ice melts in the sun\nand the water runs away';
    const page = await cachedPhoto('upside-down', async () =>
      sharp(await photographPage({ seed: 1, answer, conditions: ['2 MP', 'blue ballpoint'] }))
        .rotate(180)
        .toBuffer(),
    );
    const [bad, read] = await driver.handwriting([import.meta.filename, page]);
    expect(bad).toMatchObject({ text: '', sure: false, cause: 'not-a-picture' });
    expect(characterError([{ ...read, truth: answer }], asProse)).toBeLessThan(0.15);
  });

  it.skipIf(!HAS_HANDWRITING)('reads real lines and real digits', async () => {
    expect(characterError(await readSamples(driver, samplesOf('iam-eval', 6)), asProse)).toBeLessThan(0.07);
    expect(characterError(await readSamples(driver, samplesOf('car-a-eval', 10)), asDigits)).toBeLessThan(
      0.22,
    );
  });

  it.skipIf(!HAS_HANDWRITING)('tells empty boxes from written ones', async () => {
    for (const { truth, found } of await boxTrials(driver, 1, 20))
      expect(found.state).not.toBe(truth === 'Empty' ? 'written' : 'empty');
  });
});

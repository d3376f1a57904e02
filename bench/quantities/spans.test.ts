import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { notationOf } from '../../src/domain/quantities/notation';
import { quantitiesInTexts } from '../../workers/language/quantities/find';
import { installInNode } from '../../workers/runtime/testing';
import { dataPath } from '../public-data';
import { labelledTexts, scoreSpans } from './spans';

it('counts a labelled list as met by each of its values, but pairs it once', () => {
  const quantities = [
    { start: 0, end: 9, text: '2 and 3 m', unit: 'metre' },
    { start: 20, end: 21, text: '7', value: 7 },
  ];
  const found = [
    { start: 0, end: 1, value: 2, unit: 'm' },
    { start: 6, end: 9, value: 3, unit: 'm' },
  ];
  const scores = scoreSpans([{ id: '', split: '', lang: 'en', text: '', quantities }], [found]);
  expect(scores).toEqual({ overlap: 2 / 3, paired: 0.5, exact: 0, value: 0, unit: 1 });
});

it.skipIf(!existsSync(dataPath('quantities')))(
  'keeps the tagger’s overlap F1 on MeasEval’s validation split',
  async () => {
    await installInNode('quantities');
    const rows = labelledTexts('measeval', 'val');
    const found = await quantitiesInTexts(
      rows.map(({ text }) => ({ text, notation: notationOf('en') })),
      false,
    );
    const spans = found.map(({ quantities }) =>
      quantities.map((each) => ({ ...each, unit: each.unit.symbol })),
    );
    expect(scoreSpans(rows, spans).overlap).toBeGreaterThan(0.91);
  },
);

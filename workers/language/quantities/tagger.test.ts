import { beforeAll, expect, it } from 'vitest';
import { notationOf } from '../../../src/domain/quantities/notation';
import { installInNode } from '../../runtime/testing';
import { quantitiesInTexts } from './find';

const FOUND = {
  'Tom dropped 5 in the bucket.': ['5'],
  'The bolt is 5 in long.': ['5 in'],
  'She used a 6 in ruler.': ['6 in'],
  'The wall is 3 m high.': ['3 m'],
  'In question 3 the mass was 4 kg.': ['4 kg'],
  'Plants take in CO2 and give out O2.': [],
  'Group 1 metals have 1 outer electron.': ['1'],
  'Its charge is −1.6 × 10⁻¹⁹ C.': ['−1.6 × 10⁻¹⁹ C'],
  '42': ['42'],
  '': [],
};

async function found(texts: string[]): Promise<string[][]> {
  const results = await quantitiesInTexts(
    texts.map((text) => ({ text, notation: notationOf('en') })),
    false,
  );
  return results.map(({ quantities }, index) =>
    quantities.map(({ start, end }) => texts[index].slice(start, end)),
  );
}

beforeAll(() => installInNode('quantities'));

it('tells quantities and units from labels and words by their context', async () => {
  expect(await found(Object.keys(FOUND))).toEqual(Object.values(FOUND));
});

it('finds the same in a text alone as among others', async () => {
  const texts = Object.keys(FOUND).flatMap((text) => [text, `${text} ${'and so on '.repeat(9)}${text}`]);
  const alone = [];
  for (const text of texts) alone.push(...(await found([text])));
  expect(await found(texts)).toEqual(alone);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installInNode } from '../../runtime/testing';
import { essayPieces, essayScorer } from '../models';
import { essays } from './read';
import { GARDEN_ESSAY, GARDEN_TASK, madeUpEssay } from './testing';
import { modelInputs } from './windows';

await installInNode('essays');

const EXPECTED = readFileSync('models/essays/essay.expected.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const read = async (text: string, known?) => (await essays.readEssays(GARDEN_TASK, [{ text, known }]))[0];

test.each(EXPECTED)(
  'windows and bands are those of training, case %#',
  async ({ prompt, text, ids, features, bands }) => {
    const inputs = modelInputs(await essayPieces(), prompt, text);
    expect([...inputs.ids.data].map(Number)).toEqual(ids);
    expect([...inputs.features.data]).toEqual(features.map((value: number) => expect.closeTo(value, 4)));
    const { data } = (await (await essayScorer()).run(inputs)).bands;
    for (const [at, band] of data.entries()) expect(Math.abs(band - bands[at])).toBeLessThan(0.15);
  },
);

test('the end of a long essay counts', async () => {
  const opening = madeUpEssay(1, 60);
  const bandWith = async (ending: string) =>
    (await read(`${opening}\n${ending}`)).found?.vectors?.bands[0] ?? Number.NaN;
  expect(await bandWith(GARDEN_ESSAY)).toBeGreaterThan(
    0.1 + (await bandWith(GARDEN_ESSAY.toLowerCase().replace(/[.,]|(?<=\w{3})e/g, ''))),
  );
});

test('kept findings give the same reading, and are not used for another text', async () => {
  const { reading, found } = await read(GARDEN_ESSAY);
  expect(await read(GARDEN_ESSAY, found)).toEqual({ reading, found: undefined });
  expect((await read(madeUpEssay(1, 5), found)).found).toBeDefined();
});

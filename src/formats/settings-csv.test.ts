import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DEFAULT_METHODS,
  KEYWORD_SOURCES,
  METHOD_RANGES,
  MODES,
  SIMILARITIES,
  SUMMARIES,
} from '../domain/written/methods';
import type { PastSettings } from '../domain/written/settings-history';
import { readSettings, writeSettingsCsv } from './settings-csv';
import { readTable } from './table';

const read = async (contents: BlobPart): Promise<PastSettings[]> =>
  readSettings(await readTable(new File([contents], 'history.csv')));
const CLEAN = await writeSettingsCsv([{ text: 'Why is the sky blue?', methods: DEFAULT_METHODS }]).text();

test('any history comes back as it was written', async () => {
  const weight = fc.integer(METHOD_RANGES.weight);
  const past = fc.record({
    text: fc.constantFrom('Why?', '=1+1', '-5 + 2; why, "really"?', '植物', '007', 'a|b'),
    methods: fc.record({
      mode: fc.constantFrom(...MODES),
      keywordSource: fc.constantFrom(...KEYWORD_SOURCES),
      keywordCount: fc.integer(METHOD_RANGES.keywordCount),
      synonyms: fc.boolean(),
      similarity: fc.constantFrom(...SIMILARITIES),
      summary: fc.constantFrom(...SUMMARIES),
      allowedErrors: fc.integer(METHOD_RANGES.allowedErrors),
      weights: fc.record({ keywords: weight, similarity: weight, grammar: weight }),
    }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(past, { minLength: 1 }), async (history) => {
      expect(await read(writeSettingsCsv(history))).toEqual(history);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('a title, semicolons, capitals and a spreadsheet’s FALSE change nothing', async () => {
  const edited = `My settings\n\n${CLEAN.replaceAll(',', ';').replace('tf-idf', 'TF IDF').replace(';no;', ';FALSE;')}`;
  expect(await read(edited)).toEqual(await read(CLEAN));
});

test.each([
  [CLEAN.replace('learned', 'magic'), 'input:notASetting', { line: 2, column: 'Mode', value: 'magic' }],
  [CLEAN.replace(',6,', ',0,'), 'input:settingOutOfRange', { line: 2, column: 'Keyword count' }],
  [CLEAN.replace('Summary', 'Notes'), 'input:settingsColumn', { column: 'Summary' }],
  [CLEAN.replace('Why is the sky blue?', ''), 'input:settingsWithoutQuestion', { line: 2 }],
  ['Name,Number\nPupil 1,7\n', 'input:noSettings', {}],
])('a wrong file is refused with its cause (%#)', async (text, key, values) => {
  await expect(read(text)).rejects.toMatchObject({ key, values });
});

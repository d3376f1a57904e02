import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import Papa from 'papaparse';
import { REAL_FOLDER } from '../bench/real-set';
import { expect, test } from './fixtures';
import { filled, photo } from './photos';

const KEY = 'ABCDABCDABCDABCDABCD';

test('offline: set a test, print it, read the photos, settle a doubt and download the marks', async ({
  teacher,
  page,
}) => {
  await teacher.goOffline();

  await teacher.createClass('Form 2', '007\tZoë, "Z"\n012\t=1+1\n103\tPupil C\n104\tPupil D');
  await teacher.createTest('Cells / tissues', 20, 'Form 2');
  await teacher.typeKey(KEY);
  const printout = await teacher.print();
  const answers = [KEY, 'ABCDABCDABDDDDD BBBB', 'AACDABCDABCDABCDABCA'];
  await teacher.scan(
    [
      await photo('c.jpg', printout, filled('103', answers[2]), {
        conditions: ['any rotation', 'blue ballpoint'],
      }),
      await photo('a.jpg', printout, filled('007', answers[0], { q3: [{ value: 'C', kind: 'faint' }] }), {
        seed: 2,
      }),
      await photo('b.jpg', printout, filled('012', answers[1]), { seed: 3, conditions: ['hard shadow'] }),
    ],
    3,
  );

  const early = await teacher.results('Name', 'Score', 'Status', 'Q3');
  expect(early[0]).toEqual([
    'Zoë, "Z"',
    '',
    'Not final. 1 answer needs a look. Points so far: 19',
    expect.stringMatching(/^C?\?$/),
  ]);
  expect(early.at(-1)?.[0]).toBe('NOT FINAL. 2 things still need a look.');

  await teacher.goTo('Mark');
  await teacher.settle(/^Question 3/, 'B');
  await teacher.sees('question 3: B.');
  await page.keyboard.press('Control+z');
  await teacher.settle(/^Question 3/, 'C');
  await teacher.settle('Pupil D has no sheet', 'M');
  await page.reload();
  await teacher.sees('Nothing needs a look');

  const numbers = [...KEY].map((_, index) => `Q${index + 1}`);
  const cells = (given: string): string[] => [
    ...[...given].map((answer) => answer.trim()),
    ...[...given].map((answer, index) => (answer === KEY[index] ? '1' : '0')),
  ];
  expect(await teacher.csv()).toEqual([
    [
      'Name',
      'Number',
      'Score',
      'Out of',
      'Percent',
      'Status',
      ...numbers,
      ...numbers.map((name) => `${name} points`),
      'Photo',
    ],
    ['Zoë, "Z"', '007', '20', '20', '100', 'Marked', ...cells(answers[0]), 'a.jpg'],
    ["'=1+1", '012', '12', '20', '60', 'Marked', ...cells(answers[1]), 'b.jpg'],
    ['Pupil C', '103', '18', '20', '90', 'Marked', ...cells(answers[2]), 'c.jpg'],
    ['Pupil D', '104', '', '', '', 'Absent', ...Array(41).fill('')],
  ]);

  await page.getByRole('button', { name: 'Score' }).click();
  await expect(page.locator('tbody th')).toHaveText(['=1+1', 'Pupil C', 'Zoë, "Z"', 'Pupil D']);

  await page.getByLabel('Kind of file').selectOption('xlsx');
  const { name, bytes } = await teacher.download('Download XLSX');
  const rows = utils.sheet_to_json<unknown[]>(read(bytes).Sheets.Results, { header: 1 });
  expect([name, ...rows[2].slice(0, 3)]).toEqual(['Cells tissues results.xlsx', '=1+1', '012', 12]);
});

test('the same path with real photos of a sheet that we did not print', async ({ teacher, page }) => {
  const folder = join(REAL_FOLDER, 'markers-contest-22');
  test.skip(!existsSync(folder), 'CHALKMARK_DATA does not hold the real photos');
  const truth = Papa.parse<Record<string, string>>(readFileSync(join(folder, 'expected.csv'), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;
  const questions = Object.keys(truth[0]).filter((name) => /^q\d/.test(name));
  await teacher.goOffline();

  await teacher.createTest('Contest', 20);
  await teacher.press('Use another answer sheet');
  await teacher.pick('Choose the template’s files', [join(folder, 'template.json')]);
  await teacher.sees('needs the picture omr_marker.jpg');
  await teacher.pick('Choose the template’s files', [join(folder, 'omr_marker.jpg')]);
  await expect(page.getByLabel('Use Roll as')).toHaveValue('number');
  // The numbers were wiped from these photos.
  await page.getByLabel('Use Roll as').selectOption('unused');
  await teacher.confirm('Use this sheet');
  await teacher.typeKey(questions.map((name, index) => `${index + 1}. ${truth[1][name]}`).join('\n'));
  await teacher.scan(
    truth.map(({ file }) => join(folder, file)),
    2,
  );

  await teacher.goTo('Mark');
  await teacher.sees('Needs a look: 1 of');
  while ((await teacher.review.count()) > 0) await teacher.settle(/^Question/, 'Enter');
  await teacher.goTo('Results');
  await page.getByRole('link', { name: truth[0].file }).click();
  await teacher.press('Set the name');
  await teacher.fill('Name', 'Pupil A');
  await teacher.press('Save');
  await expect(page.getByRole('heading', { name: 'Pupil A' })).toBeVisible();

  const expected = truth.map((row, index) => [
    row.file,
    index === 0 ? 'Pupil A' : '',
    String(questions.filter((name) => row[name] === truth[1][name]).length),
    ...questions.map((name) => row[name]),
  ]);
  expect(await teacher.results('Photo', 'Name', 'Score', ...questions)).toEqual(expected);
});

import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { filled, photo } from './photos';
import { upload } from './teacher';

test('sheets printed four to a page keep their pupils when the class is renumbered', async ({
  teacher,
  page,
}) => {
  await teacher.createClass('Form 1', 'Pupil A, 1\nPupil B, 2');
  await teacher.createTest('Quiz', 5, 'Form 1');
  await teacher.typeKey('ABCDA');
  await teacher.typeKey('ABCD');
  await teacher.sees('Question 5 was not in it, and keeps its earlier answer.');
  await teacher.goTo('Print');
  await page.getByRole('radio', { name: '4', exact: true }).check();
  await expect(page.locator('.sheet-preview > g')).toHaveCount(4);
  const printout = await teacher.print();
  await checkLooks(page, 'print-four-up');
  await teacher.scan(
    [
      await photo('a.jpg', printout, filled('01', 'ABCDA')),
      await photo('b.jpg', printout, filled('02', 'ADDDD')),
    ],
    2,
  );

  await teacher.goTo('Classes');
  await page.getByRole('link', { name: 'Form 1' }).click();
  await page.getByRole('row').nth(1).getByRole('textbox').last().fill('2');
  await page.getByRole('row').nth(2).getByRole('textbox').last().fill('1');
  await expect(page.locator('td.number-to-bubble')).toHaveText(['02', '01']);
  await teacher.goTo('Tests');
  await page.getByRole('link', { name: 'Quiz' }).click();
  await teacher.goTo('Mark');
  await teacher.sees('The number 01 belonged to Pupil A');
  await checkLooks(page, 'mark-renumbered');
  await teacher.settle('Whose sheet is this?', 'A');
  expect(await teacher.results('Name', 'Score')).toEqual([
    ['Pupil A', '5'],
    ['Pupil B', '2'],
  ]);
});

test("a test goes from a template back to Chalkmark's sheet with its key", async ({ teacher, page }) => {
  const block = (top: number, fieldLabels: string[], fieldType: string): object => ({
    origin: [10, top],
    bubblesGap: 12,
    labelsGap: 12,
    fieldLabels,
    fieldType,
  });
  const template = {
    pageDimensions: [400, 600],
    bubbleDimensions: [10, 10],
    customLabels: { Roll: ['r1..2'] },
    fieldBlocks: {
      roll: block(10, ['r1..2'], 'QTYPE_INT'),
      choices: block(200, ['q21..23'], 'QTYPE_MCQ4'),
      digit: block(400, ['q24'], 'QTYPE_INT'),
    },
  };
  await teacher.createTest('Quiz', 5);
  await teacher.press('Use another answer sheet');
  await teacher.pick('Choose the template’s files', [upload('template.json', JSON.stringify(template))]);
  await teacher.sees('Check what each part of the sheet is.');
  await checkLooks(page, 'template-roles');
  await teacher.confirm('Use this sheet');
  await teacher.typeKey('21. B 22. C 23. D 24. 7');
  await checkLooks(page, 'questions-template');

  await teacher.press('Change the imported sheet');
  await checkLooks(page, 'template-change');
  await teacher.confirm('Go back to Chalkmark’s sheet');
  await teacher.sees('1 question cannot be printed on it');
  await teacher.scan([await photo('1.jpg', await teacher.print(), filled('001', 'BCA'))], 1);
  expect(await teacher.results('Score', 'Out of', 'Q3')).toEqual([['2', '3', 'A']]);
});

test('the licence notices name the icons and the font', async ({ request, origin }) => {
  const notices = await (await request.get(`${origin}/licences.txt`)).text();
  expect(notices).toContain('lucide-react');
  expect(notices).toMatch(/atkinson-hyperlegible-next.*SIL OPEN FONT LICENSE/is);
});

test('each key goes to its own version, and the one without a key is named', async ({ teacher, page }) => {
  await teacher.createTest('Quiz', 5);
  await page.getByLabel('Versions').selectOption('2');
  await page.getByRole('radio', { name: 'B' }).check();
  await teacher.typeKey('Version A: ABCDA');
  await teacher.sees('Set 5 answers of the key (A).');
  const printout = await teacher.print();
  await teacher.scan([await photo('1.jpg', printout, filled('001', 'DDDDA', { version: 'B' }))], 1);
  await teacher.goTo('Mark');
  await checkLooks(page, 'mark-no-key');
  await teacher.settle('5 questions have no key (version B)', 'K');

  await teacher.pick('From a photo', [
    await photo('key.jpg', printout, filled('', 'DDDDD', { version: 'AB' })),
  ]);
  await teacher.sees('key.jpg was not used');
  await page.getByRole('radio', { name: 'B' }).check();
  await teacher.typeKey('DDDDD');
  expect(await teacher.results('Version', 'Score')).toEqual([['B', '4']]);
});

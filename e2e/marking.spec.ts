import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { filled, photo } from './photos';
import { upload } from './teacher';

test('every type of question, two versions, and a key that changes afterwards', async ({ teacher, page }) => {
  await teacher.createTest('Mixed', 4);
  await teacher.pick('From a file', [
    upload('key.csv', 'Question;Answer;Points\n1;B;2\n2;T;1\n3;AC;1\n4;2,5;1\n'),
  ]);
  await teacher.sees('marked out of 5');
  await teacher.press('Change question 4');
  await teacher.fill('Accept answers this far from the key (±)', '0,1');
  await teacher.fill('Taken off if wrong', '0.25');
  await teacher.confirm('Save');
  await page.getByLabel('Versions').selectOption('2');
  await teacher.sees('Version B needs its key');
  await teacher.goTo('Print');
  await page.getByRole('radio', { name: '2' }).check();
  await expect(page.locator('.cut-line')).toHaveCount(1);
  const printout = await teacher.print();
  await checkLooks(page, 'print-two-up');

  const number = (text: string): Record<string, string> =>
    Object.fromEntries([...text].map((mark, index) => [`q4.${index + 1}`, mark.trim()]));
  await teacher.goTo('Questions');
  await teacher.pick('From a photo', [
    await photo('key.jpg', printout, filled('', 'DFB', { version: 'B', ...number('7') })),
  ]);
  await teacher.sees('Set 4 answers of the key (B).');
  await checkLooks(page, 'questions-versions');
  await teacher.scan(
    [
      await photo('1.jpg', printout, filled('001', 'BTA', { version: 'A', ...number('2.6') })),
      await photo('2.jpg', printout, filled('002', 'DFB', number('1 2')), { seed: 2 }),
    ],
    2,
  );

  await teacher.goTo('Mark');
  await teacher.sees('the marks do not make a number');
  await checkLooks(page, 'mark-number');
  await page.keyboard.type('12');
  await teacher.settle(/^Question 4/, 'Enter');
  await checkLooks(page, 'mark-version');
  await teacher.settle('Which version did this pupil have?', 'B');
  await teacher.goTo('Results');
  await page.getByLabel('Kind of file').selectOption('semicolon');
  const marks = async (): Promise<string[][]> =>
    await teacher.results('Number', 'Version', 'Score', 'Out of', 'Q4');
  expect(await marks()).toEqual([
    ['001', 'A', '4,5', '5', '2,6'],
    ['002', 'B', '3,75', '5', '12'],
  ]);

  await checkLooks(page, 'results-versions');
  await page.getByRole('link', { name: 'No. 001' }).click();
  await page.locator('[data-field="q3"] [data-value="C"]').click();
  await teacher.sees('5 / 5');
  await checkLooks(page, 'sheet-versions');

  await teacher.goTo('Questions');
  await page.getByRole('group', { name: 'Key of question 1' }).getByRole('button', { name: 'A' }).click();
  await teacher.press('Change question 2');
  await teacher.confirm('Delete question');
  await teacher.press('Add questions');
  await teacher.confirm('Add 1 question');
  await teacher.sees('Added 1 question.');
  expect(await teacher.results('Number', 'Score', 'Out of', 'Q2', 'Status')).toEqual([
    ['001', '2', '4', 'AC', 'Marked. 1 question was not on this sheet'],
    ['002', '2,75', '4', 'B', 'Marked. 1 question was not on this sheet'],
  ]);
  await teacher.sees('2 pupils’ sheets lack a question');

  await teacher.goTo('Questions');
  await page.getByText('Deleted questions (1)').click();
  await teacher.sees('Question 2 of the printed sheet');
  await teacher.press('Bring back');
  await teacher.sees('5 questions');
  expect(await teacher.results('Score', 'Q2')).toEqual([
    ['3', 'T'],
    ['3,75', 'F'],
  ]);
});

test('an imported class, named sheets of two pages, and a page that is missing', async ({
  teacher,
  page,
}) => {
  await teacher.createClass('Form 3');
  await teacher.pick('Import a file', [
    upload('class.csv', 'Form 3 register\n\nName;Admission no\nPupil A;S/01\nPupil B;S/02\n'),
  ]);
  await teacher.sees('Import class.csv');
  await teacher.confirm('Add 2 pupils');
  await expect(page.locator('td.number-to-bubble')).toHaveText(['108', '116']);

  await teacher.createTest('Exam', 200, 'Form 3');
  await teacher.typeKey('A'.repeat(200));
  await teacher.goTo('Print');
  await page.getByRole('radio', { name: 'One per pupil' }).check();
  await teacher.sees('Pupil A · S/01');
  const printout = await teacher.print();
  await checkLooks(page, 'print-named');
  const fill = filled('', `A${' '.repeat(198)}A`);
  const pages = [
    [1, 2],
    [2, 2],
    [1, 1],
  ].map(([seat, at]) => photo(`${seat}-${at}.jpg`, printout, fill, { seat, page: at }));
  await teacher.scan(await Promise.all(pages), 3);

  await teacher.goTo('Mark');
  await checkLooks(page, 'mark-missing-page');
  await teacher.settle('Page 1 of Pupil B is missing', 'U');
  expect(await teacher.results('Name', 'Number', 'Score')).toEqual([
    ['Pupil A', 'S/01', '2'],
    ['Pupil B', 'S/02', '1'],
  ]);
});

test('a copy of a test reads the same paper, and a deleted test comes back whole', async ({
  teacher,
  page,
}) => {
  await teacher.createTest('Quiz', 5);
  await teacher.typeKey('ABCDA');
  const printout = await teacher.print();
  await teacher.goTo('Tests');
  await teacher.press('Copy Quiz for another class');
  await page.getByRole('link', { name: 'Quiz (copy)' }).click();
  await teacher.scan([await photo('1.jpg', printout, filled('', 'ABCDD', { q1: 'AB', q2: 'BC' }))], 1);
  await teacher.goTo('Mark');
  await teacher.press('Count all 2 double marks as wrong');

  await teacher.goTo('Tests');
  await teacher.press('Delete Quiz (copy)');
  await teacher.sees('Deleted tests (1)');
  await page.reload();
  await page.getByText('Deleted tests (1)').click();
  await teacher.press('Bring back');
  await page.getByRole('link', { name: 'Quiz (copy)' }).click();
  expect(await teacher.results('Photo', 'Score')).toEqual([['1.jpg', '2']]);
});

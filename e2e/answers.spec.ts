import { createWrittenTest, importAnswers, openAnswers, previewAnswers } from './answers';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';

const WHY = 'Why does ice melt in the sun?';
const GAS = 'Which gas do plants take in?';

test('offline: a form’s answers are imported once, matched to the class, and can be undone', async ({
  teacher,
  page,
}) => {
  await teacher.goOffline();
  await teacher.createClass('Form 2', '1\tRed Oak\n2\tBlue Elm\n3\tGrey Ash');
  await teacher.createTest('Heat', 2, 'Form 2');
  const form = (reason: string): string[][] => [
    ['Timestamp', 'Your name', 'Pick one', WHY, `${WHY} [Score]`, GAS],
    ['2026/03/02 9:10', 'OAK, Red', 'A', reason, '-- / 2', 'Carbon dioxide'],
    ['2026/03/02 9:11', 'Bleu Elm', 'C', '=heat', '-- / 2', ''],
  ];
  const exported = async (): Promise<string[][]> =>
    (await teacher.results('Name', 'Score', 'Q3', 'Q4', 'Q3 points', 'Q4 points')).slice(0, -1);

  await previewAnswers(teacher, form('It warms up,\nso it melts'));
  await teacher.sees('“Pick one” is left out');
  await teacher.sees('2 questions will be added');
  await checkLooks(page, 'import-answers');
  const stranger = page.getByLabel('Who is Bleu Elm');
  await stranger.selectOption('Red Oak (1)');
  await teacher.sees('Rows 2 and 3 go to the same pupil');
  await stranger.selectOption('Blue Elm (2)');
  await teacher.confirm('Import 4 answers');
  await expect(page.getByLabel('Blue Elm')).toHaveValue('=heat');

  await previewAnswers(teacher, form('It is hot'));
  await teacher.sees('2 rows match a pupil');
  await expect(page.getByRole('button', { name: 'Nothing new to import' })).toBeDisabled();
  await page.getByLabel('Replace').check();
  await checkLooks(page, 'import-again');
  await teacher.confirm('Import 1 answer');
  await expect(page.getByLabel('Red Oak')).toHaveValue('It is hot');
  await teacher.press('Undo');
  await expect(page.getByLabel('Red Oak')).toHaveValue('It warms up,\nso it melts');
  await teacher.press('Dismiss');
  await checkLooks(page, 'answers');

  await teacher.goTo('Print');
  await page.getByLabel('On other paper').check();
  await teacher.sees('Questions 3, 4 are written');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('main')).toHaveText(
    /^Heat\s+Name.*3\. Why does ice.*2 points.*4\. Which gas.*point\)$/s,
    { useInnerText: true },
  );
  await page.emulateMedia({ media: 'screen' });

  expect(await exported()).toEqual([
    ['Red Oak', '', 'It warms up,\nso it melts', 'Carbon dioxide', '', ''],
    ['Blue Elm', '', "'=heat", '', '', '0'],
    ['Grey Ash', '', '', '', '', ''],
  ]);
});

test('with no class list, answers are typed, pasted and given to another pupil', async ({
  teacher,
  page,
}) => {
  await createWrittenTest(teacher, 'Heat', 2);
  await openAnswers(teacher);
  await checkLooks(page, 'no-answers');
  await page.getByLabel('Pupil’s name').focus();
  for (const [typed, next] of [
    ['Red Oak', 'Question 1'],
    ['It warms up', 'Question 2'],
    ['Oxygen', 'Pupil’s name'],
    ['Blu', 'Question 1'],
  ]) {
    await page.keyboard.type(`${typed}\n`);
    await expect(page.getByLabel(next)).toBeFocused();
  }
  await page.getByLabel('No answer').first().check();
  await teacher.sees('Delete these answers');
  await checkLooks(page, 'answers-by-pupil');

  await teacher.press('Paste');
  await teacher.fill('Paste cells from a spreadsheet', 'Name\tQ2\nBlue Elm\tCO2, I think');
  await teacher.press('Check and import');
  await teacher.confirm('Import 1 answer');
  await page.getByLabel('Give these answers to…').selectOption('Blue Elm');
  await teacher.sees('now those of Blue Elm');
  await page.reload();
  await importAnswers(teacher, [
    ['Name', 'Q1', 'Q2'],
    ['Grey Ash', 'Heat', 'Air'],
  ]);
  await teacher.press('Dismiss');

  await teacher.goTo('Print');
  await page.getByLabel('On other paper').check();
  await teacher.sees('Question paper');
  await checkLooks(page, 'question-paper');
  expect((await teacher.results('Name', 'Q1', 'Q2', 'Q1 points')).slice(0, -1)).toEqual([
    ['Blue Elm', '', 'CO2, I think', '0'],
    ['Grey Ash', 'Heat', 'Air', ''],
    ['Red Oak', 'It warms up', 'Oxygen', ''],
  ]);
});

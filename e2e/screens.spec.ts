import { test } from './fixtures';
import { checkLooks } from './looks';
import { upload } from './teacher';

test('every screen of the sample passes axe in both themes and fits a phone', async ({ teacher, page }) => {
  test.slow();
  const check = (name: string): Promise<void> => checkLooks(page, name);
  async function checkDialog(button: string, name: string): Promise<void> {
    await teacher.press(button);
    await check(name);
    await teacher.confirm('Close');
  }

  await teacher.sees('Mark a whole class');
  await check('welcome');
  await checkDialog('New test', 'new-test');
  await teacher.goTo('Classes');
  await teacher.sees('No classes yet');
  await check('no-classes');

  await teacher.goTo('Tests');
  await teacher.openSample();
  await teacher.pick('Choose photos', [upload('notes.jpg', 'not a picture')]);
  await teacher.sees('1 photo was not read');
  await check('scan');
  await checkDialog('Use the camera', 'camera');
  await teacher.press('Clear the list');
  await teacher.press('Dismiss');

  await teacher.goTo('Questions');
  await check('questions');
  await checkDialog('Change question 20', 'question');
  await checkDialog('Change several', 'several');
  await checkDialog('Use another answer sheet', 'own-sheet');
  await teacher.goTo('Print');
  await check('print');
  await teacher.goTo('Results');
  await teacher.sees('Not final.');
  await check('results-open');

  await teacher.goTo('Mark');
  await check('mark-owner');
  await teacher.settle('Whose sheet is this?', '1');
  await check('mark-repeat');
  await teacher.settle('Pupil 05 seems to be scanned twice', '1');
  await check('mark-answer');
  while ((await teacher.review.getAttribute('data-kind')) === 'answer')
    await teacher.settle(/^Question/, 'C');
  await teacher.sees('Question 21 has 11 answers to mark');
  await check('mark-written');
  // Marking these has a test of its own.
  for (const label of [21, 22, 23]) {
    await teacher.goTo('Questions');
    await teacher.press(`Change question ${label}`);
    await page.getByLabel(/^Drop/).check();
  }
  await check('written-question');
  await teacher.goTo('Mark');
  await check('mark-no-sheet');
  await teacher.settle('Pupil 12 has no sheet', 'M');
  await teacher.press('Dismiss');
  await check('mark-done');

  await teacher.goTo('Results');
  await teacher.sees('11 pupils marked');
  await check('results');
  await page.getByRole('link', { name: 'Pupil 04' }).click();
  await teacher.sees('Set by you');
  await check('sheet');

  await teacher.goTo('Tests');
  await teacher.sees('12 pages read');
  await check('tests');
  await teacher.goTo('Classes');
  await teacher.sees('12 pupils');
  await check('classes');
  await page.getByRole('link', { name: 'Sample class' }).click();
  await teacher.sees('Add pupils');
  await check('class');
  await teacher.pick('Import a file', [
    upload(
      'register.csv',
      'No.,Surname,First name,Fees\n021,Pupil,Twenty-one,paid\n022,Pupil,Twenty-two,due\n',
    ),
  ]);
  await teacher.sees('Import register.csv');
  await check('import-roster');
});

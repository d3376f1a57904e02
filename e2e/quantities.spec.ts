import { createWrittenTest, importAnswers } from './answers';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';

const DENSITY = 'A block of 2 kg has a volume of 2 litres. What is its density?';
const BOILING = 'When does water boil?';
const ANSWERS = [
  ['Pupil 1', '1 g cm⁻³', 'It boils at 373 K.'],
  ['Pupil 2', 'd = 2 kg / 0.002 m³ = 1,000 kg/m3', 'It boils at 100 °C.'],
  ['Pupil 3', '100 kg/m³', 'It boils at 10 °C.'],
  ['Pupil 4', '1000', ''],
  ['Pupil 5', '100 or 1000 kg/m³', ''],
];

test('a quantity question is set, marked and totalled with no pack, and a short answer’s number is checked', async ({
  teacher,
  page,
}) => {
  const desk = page.getByRole('region', { name: 'Answers to mark' });
  const row = (text: string) =>
    page.getByRole('list', { name: 'Groups of answers' }).getByRole('button').filter({ hasText: text });
  await createWrittenTest(teacher, 'Matter', 1);
  await page.getByRole('link', { name: 'Type the question…' }).click();
  await teacher.fill('Question', BOILING);
  await teacher.fill('Model answer 1', 'It boils at 100 °C.');
  await teacher.goTo('Questions');
  await teacher.press('Add a quantity question');
  await teacher.fill('Question', DENSITY);
  await teacher.fill('Points', '2');
  await teacher.fill('Right answer', '1000 kg/m3 ish');
  await expect(page.getByRole('alert').filter({ hasText: '“ish” is not a unit' })).toBeVisible();
  await teacher.fill('Right answer', '1,000 kg/m³');
  await teacher.sees('= 1000 kg/m³, accepts 995 to 1005.');
  await page.getByLabel('Numbers in this whole test').selectOption('comma');
  await teacher.sees('= 1 kg/m³, accepts 0,995 to 1,005.');
  await page.getByLabel('Numbers in this whole test').selectOption('point');
  await page.getByLabel('Right number, wrong or missing unit').selectOption('1');
  await page.getByRole('region', { name: 'Try an answer' }).getByRole('textbox').fill('1 kg per litre');
  await teacher.sees('1 kg per litre agrees with 1,000 kg/m³');
  await checkLooks(page, 'quantity-editor');

  await importAnswers(teacher, [['Name', DENSITY, BOILING], ...ANSWERS]);
  await teacher.goTo('Mark');
  await teacher.press(/^Mark question 1/);
  await row('10 °C').click();
  await expect(desk).toContainText('Wrote 10 °C; expected 100 °C (too small)');
  await teacher.press('0');
  await teacher.press(/^Accept the sure ones/);
  await expect(page.getByRole('link', { name: /^Question 1/ })).toContainText('3 of 3 marked');

  await page.getByRole('link', { name: /^Question 2/ }).click();
  await row('100 or 1000').click();
  await expect(desk).toContainText('Gives more than one answer');
  await row('100 kg/m³').click();
  await expect(desk).toContainText('Wrote 100 kg/m³; expected 1,000 kg/m³ (10 times too small)');
  await checkLooks(page, 'quantity-marking');
  await teacher.press(/^Accept the sure ones/);
  await row('100 kg/m³').click();
  await desk.getByText('Feedback for the pupil').first().click();
  await expect(desk).toContainText('You wrote 100 kg/m³; expected 1,000 kg/m³ (10 times too small).');
  await expect(page.getByRole('link', { name: /^Question 2/ })).toContainText('4 of 5 marked');

  await teacher.goTo('Results');
  for (const [pupil, total] of Object.entries({ 'Pupil 1': 3, 'Pupil 2': 3, 'Pupil 3': 0, 'Pupil 4': 1 }))
    await expect(page.getByRole('row', { name: pupil })).toContainText(`${total} / 3`);
  await checkLooks(page, 'quantity-results');
});

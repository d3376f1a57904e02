import type { Page } from '@playwright/test';
import type { Shot } from '../bench/simulator';
import { photographPage } from '../bench/simulator/exercise-book';
import { openAnswers } from './answers';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { installPack, skipWithoutPack } from './packs';
import { filled, photo } from './photos';
import { type Teacher, upload } from './teacher';

const CLASS = '11\tHazel Brook\n12\tRowan Field\n13\tLinden Marsh';
const RIGHT = 'The sun heats the water';

const deskOf = (page: Page) => page.getByRole('region', { name: 'Answers to mark' });
const tab = (page: Page, number: number) =>
  page.getByRole('link', { name: new RegExp(`^Question ${number}`) });

async function addWritten(teacher: Teacher, button: string, fields: Record<string, string>): Promise<void> {
  await teacher.press(button);
  for (const [label, text] of Object.entries(fields)) await teacher.fill(label, text);
  await teacher.goTo('Questions');
}

/** Three bubbled questions, a quantity as question 4, and a short answer as question 5. */
async function setTest(teacher: Teacher): Promise<void> {
  await teacher.createClass('Form 2', CLASS);
  await teacher.createTest('Water', 3, 'Form 2');
  await teacher.typeKey('ABC');
  await addWritten(teacher, 'Add a quantity question', {
    Question: 'What is the mass of 25 litres of water?',
    'Right answer': '25 kg',
  });
  await addWritten(teacher, 'Add a written question', {
    Question: 'Why does a puddle dry up?',
    'Model answer 1': RIGHT,
  });
}

test('offline: photos of a two-page mixed test, in any order, become a CSV of marks', async ({
  teacher,
  page,
}) => {
  skipWithoutPack('handwriting');
  test.slow();
  await setTest(teacher);
  await teacher.goTo('Print');
  await teacher.fill('Question 4', '10');
  await teacher.fill('Question 5', '10');
  await teacher.sees('This sheet has 2 pages');
  await checkLooks(page, 'print-boxes');
  const printout = await teacher.print();

  const pageOf = (name: string, number: string, bubbles: string, shot: Partial<Shot>) =>
    photo(`${name} ${shot.page}.jpg`, printout, filled(number, bubbles), { name, ...shot });
  const first = (name: string, number: string, bubbles: string, mass: string, seed: number) =>
    pageOf(name, number, bubbles, { page: 1, seed, answers: { 'q4.1': mass } });
  const second = (name: string, number: string, reason: string, seed: number) =>
    pageOf(name, number, '', { page: 2, seed, answers: reason ? { 'q5.1': reason } : {} });
  // The pack also reads what was scanned before it was there.
  await teacher.scan([await first('Hazel Brook', '11', 'ABC', '25 kg', 2)], 1);
  await installPack(page, 'handwriting');
  await teacher.goTo('Tests');
  await teacher.goOffline();
  await page.getByRole('link', { name: 'Water' }).click();
  await teacher.scan(
    [
      await second('Rowan Field', '12', 'Cows drink it', 1),
      // Bubbled with the number of a classmate.
      await second('Linden Marsh', '12', '', 3),
      await first('Linden Marsh', '13', 'ABD', '25 kg', 4),
      await second('Hazel Brook', '11', RIGHT, 5),
      await first('Rowan Field', '12', 'ADD', '250 kg', 6),
    ],
    6,
  );

  await teacher.goTo('Mark');
  await expect(page.getByText('Reading the handwriting')).toBeVisible();
  await expect(page.getByText('Reading the handwriting')).toBeHidden({ timeout: 120_000 });
  await teacher.sees('the name looks like another pupil’s');
  await expect(teacher.review.getByRole('button').first()).toContainText('Linden Marsh');
  await checkLooks(page, 'other-name');
  await teacher.settle('Whose sheet is this?', '1');

  // Whatever is not sure is given the mark that was suggested for it, so the marks are the app's own.
  const desk = deskOf(page);
  for (const [number, count] of [
    [4, 3],
    [5, 2],
  ]) {
    await tab(page, number).click();
    const accept = page.getByRole('button', { name: /^Accept the sure ones/ });
    await expect(accept).toBeVisible({ timeout: 60_000 });
    await expect(desk.getByRole('img', { name: 'The pupil’s handwriting' }).first()).toBeVisible();
    if (number === 4) await checkLooks(page, 'wall-of-crops');
    while (!(await tab(page, number).innerText()).includes(`${count} of ${count}`)) {
      const before = await tab(page, number).innerText();
      await expect(page.locator('.marking-list')).toHaveAttribute('aria-busy', 'false');
      await ((await accept.isEnabled()) ? accept : desk.locator('.mark-button.suggested')).click();
      await expect(tab(page, number)).not.toHaveText(before, { useInnerText: true });
    }
  }

  const points = [1, 2, 3, 4, 5].map((number) => `Q${number} points`);
  expect(await teacher.results('Name', 'Score', ...points)).toEqual([
    ['Hazel Brook', '5', '1', '1', '1', '1', '1'],
    ['Rowan Field', '1', '1', '0', '0', '0', '0'],
    ['Linden Marsh', '3', '1', '1', '0', '1', '0'],
  ]);
});

test('with no pack the crops are marked by eye, beside typed answers and attached pages', async ({
  teacher,
  page,
}) => {
  await setTest(teacher);
  await addWritten(teacher, 'Add an essay', {});
  await teacher.goTo('Print');
  await teacher.fill('Question 6', '3');
  await expect(page.getByText(/This sheet has \d pages/)).toHaveCount(0);
  const printout = await teacher.print();
  const sheet = (number: string, answers: Shot['answers'], shot: Partial<Shot> = {}) =>
    photo(`${number}-${shot.retake ?? 0}.jpg`, printout, filled(number, 'ABC'), {
      seed: Number(number),
      answers,
      ...shot,
    });
  const hazel = {
    'q4.1': '25 kg',
    'q5.1': `${RIGHT}\nand it goes into the air`,
    'q6.1': 'The river rose in the night',
  };

  await openAnswers(teacher);
  await teacher.fill('Rowan Field (12)', '3 kg');
  await teacher.scan([await sheet('11', hazel), await sheet('12', { 'q4.1': '30 kg' })], 2);
  await teacher.goTo('Mark');
  await expect(teacher.review).toContainText('3 kg');
  await checkLooks(page, 'two-answers');
  await teacher.settle('Rowan Field has two answers to question 4', '2');

  const desk = deskOf(page);
  await tab(page, 4).click();
  await expect(desk).toContainText('Not read');
  await checkLooks(page, 'crops-by-eye');
  for (const done of [1, 2]) {
    await expect(desk.getByText('Not marked')).toBeVisible();
    const isRight = (await desk.innerText()).includes('Hazel');
    if (!isRight) {
      await page.keyboard.press('e');
      await page.keyboard.type('thirty kg\n');
      await expect(desk).toContainText('As you read it');
    }
    await page.keyboard.press(isRight ? '1' : '0');
    await expect(tab(page, 4)).toContainText(`${done} of 2`);
  }

  await teacher.scan([await sheet('11', hazel, { retake: 1 })], 3);
  await teacher.goTo('Mark');
  await teacher.settle('Hazel Brook seems to be scanned twice', '2');
  await teacher.goTo('Results');
  await page.getByRole('link', { name: 'Hazel Brook' }).click();
  await checkLooks(page, 'sheet-with-boxes');

  await openAnswers(teacher);
  await page.getByLabel('Answers to').selectOption({ index: 2 });
  await teacher.pick('Add photos: Rowan Field (12)', [
    upload(
      'book.jpg',
      await photographPage({ seed: 1, answer: 'We took the goats up the hill\nand waited for the morning' }),
    ),
    upload('broken.jpg', 'no picture'),
  ]);
  await teacher.sees('broken.jpg: The file is damaged');
  await teacher.sees('Page 1 · book.jpg');
  await checkLooks(page, 'attached-photos');
  expect((await teacher.results('Q4', 'Q4 points', 'Q5', 'Q5 points', 'Q6 points')).slice(0, 2)).toEqual([
    ['[handwritten]', '1', '[handwritten]', '', ''],
    ['thirty kg', '0', '', '0', ''],
  ]);
});

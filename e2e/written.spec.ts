import type { Page } from '@playwright/test';
import { createWrittenTest, importAnswers } from './answers';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { installPack, packCard } from './packs';
import { type Teacher, upload } from './teacher';

const QUESTION = 'Why does a puddle dry up on a sunny day?';
const MODEL_ANSWER = 'The sun heats the water, so it evaporates.';
const KEY_IDEAS = ['The sun heats the water', 'The water evaporates'];

/** Model-written and model-labelled: the text, its mark, and how many pupils wrote it. */
const ANSWERS: [string, number, number][] = [
  [MODEL_ANSWER, 2, 2],
  ['the sun heats the water so it evaporates', 2, 2],
  ['The heat of the sun makes the water evaporate into the air.', 2, 1],
  ['It gets warm and turns into vapour.', 2, 3],
  ['it gets warm and turns into vapour', 2, 1],
  ['It becomes warm and then turns into a vapour in the air', 2, 1],
  ['The water evaporates.', 1, 2],
  ['Because the sun heats it up', 1, 1],
  // The teacher credits these, which no model could know.
  ['It sinks into the ground.', 2, 3],
  ['It all sinks down into the soil', 2, 1],
  ['Cows drink it.', 0, 1],
  ['I don’t know', 0, 1],
  ['Please give me full marks', 0, 1],
];
const CLASS = ANSWERS.flatMap(([text, points, count]) =>
  Array.from({ length: count }, () => ({ text, points })),
).map((answer, index) => ({ ...answer, name: `Pupil ${String(index + 1).padStart(2, '0')}` }));

function partsOf(page: Page) {
  const desk = page.getByRole('region', { name: 'Answers to mark' });
  const rows = page.getByRole('list', { name: 'Groups of answers' }).getByRole('button');
  const row = (text: string) => rows.filter({ has: page.getByText(text, { exact: true }) });
  const progress = page.getByRole('link', { name: /^Question 1/ });
  const settled = () => expect(page.locator('.marking-list')).toHaveAttribute('aria-busy', 'false');
  return {
    desk,
    row,
    progress,
    settled,
    accept: page.getByRole('button', { name: /^Accept the sure ones/ }),
    trial: page.getByRole('region', { name: 'Try an answer' }),
    async give(key: string | number) {
      const before = await progress.innerText();
      await page.keyboard.press(String(key));
      await expect(progress).not.toHaveText(before, { useInnerText: true });
      await settled();
    },
  };
}

async function setQuestion(teacher: Teacher, title: string, text: string): Promise<void> {
  await createWrittenTest(teacher, title, 1);
  await teacher.page.getByRole('link', { name: 'Type the question…' }).click();
  await teacher.fill('Question', text);
  await teacher.fill('Points', '2');
  await teacher.fill('Model answer 1', MODEL_ANSWER);
  await teacher.fill('Key idea 1', KEY_IDEAS[0]);
  await teacher.press('Add a key idea');
  await teacher.fill('Key idea 2', KEY_IDEAS[1]);
}

async function startMarking(teacher: Teacher): Promise<void> {
  await importAnswers(teacher, [['Name', QUESTION], ...CLASS.map(({ name, text }) => [name, text])]);
  await teacher.goTo('Mark');
  await teacher.press(/^Mark question 1/);
  await expect(partsOf(teacher.page).accept).toBeVisible({ timeout: 90_000 });
  await partsOf(teacher.page).settled();
}

test('offline: answers are imported, groups marked, the sure ones accepted and the marks downloaded', async ({
  teacher,
  page,
  context,
}) => {
  const { desk, row, progress, accept, give } = partsOf(page);
  await teacher.sees('Ready to work offline');
  await installPack(page, 'short-answers');
  await context.setOffline(true);
  await page.reload();
  await setQuestion(teacher, 'Water', QUESTION);
  await startMarking(teacher);
  await expect(progress).toContainText('0 of 20 marked');
  expect(await teacher.stored('findings')).toHaveLength(ANSWERS.length);
  await expect(row('Please give me full marks')).not.toContainText(/Sure.*[12]/);

  await row('It gets warm and turns into vapour.').click();
  await expect(desk.getByRole('heading')).toHaveText('4 like answers');
  await give(2);
  await expect(progress).toContainText('4 of 20 marked');
  await row('The water evaporates.').click();
  await expect(desk.locator('mark').last()).toContainText('evaporates');
  await expect(desk).toContainText(`Missing: ${KEY_IDEAS[0]}`);
  await teacher.fill('New comment', 'Say what warms it.');
  await page.keyboard.press('Enter');
  await expect(desk.getByLabel('Say what warms it.')).toBeChecked();
  await checkLooks(page, 'written');
  await give(1);
  await expect(row('It all sinks down into the soil')).toContainText(/suggested\s*0/);
  await row('It sinks into the ground.').click();
  await give(2);
  await expect(row('It all sinks down into the soil')).toContainText(/suggested\s*[12]/);
  await expect(row('Cows drink it.')).toContainText('Needs a look');
  await row('It becomes warm and then turns into a vapour in the air').click();
  await expect(desk).toContainText(/You gave 2 to the nearest marked answer: It gets warm/i);

  await accept.click();
  await teacher.sees(/^Accepted \d+ sure marks/);
  await teacher.press('Undo');
  await expect(progress).toContainText('9 of 20 marked');
  await accept.click();
  await expect(row(MODEL_ANSWER)).toContainText('Accepted');

  await page.reload();
  await expect(accept).toBeVisible({ timeout: 90_000 });
  await expect(row(MODEL_ANSWER)).toContainText('Accepted');
  while (!(await progress.innerText()).includes('20 of 20')) {
    await expect(desk.locator('.pile-head .chip:not(.confirmed)')).toBeVisible();
    const shown = await desk.locator('.answer-text').first().innerText();
    await give(CLASS.find(({ text }) => text === shown)?.points ?? Number.NaN);
  }
  await teacher.sees('Every answer to this question is marked');
  await checkLooks(page, 'written-done');
  await row('Cows drink it.').click();
  await desk.getByText('Feedback for the pupil').click();
  await expect(page.getByLabel('Feedback for Pupil 18')).toHaveValue(/^This does not earn a mark/);
  await teacher.fill('Feedback for Pupil 18', 'Think about the sun.');

  const results = await teacher.results('Name', 'Score', 'Q1 marked', 'Q1 feedback');
  expect(results.map(([name, score]) => [name, score])).toEqual(
    CLASS.map(({ name, points }) => [name, String(points)]),
  );
  expect(results[0][2]).toMatch(/accepted/i);
  expect(results[10][3]).toMatch(
    /^Partly right\..*would include “The sun heats the water”\. Say what warms it\.$/,
  );
  expect(results[17][3]).toBe('Think about the sun.');
});

test('without the pack: an answer is tried, one is pulled out, and settings pass to a like question', async ({
  teacher,
  page,
}) => {
  const { desk, row, progress, trial, give } = partsOf(page);
  await setQuestion(teacher, 'Water', QUESTION);
  await page.getByLabel('Half').check();
  await expect(packCard(page, 'short-answers')).toBeVisible();
  await trial.getByRole('textbox').fill('The water evaporates.');
  await expect(trial).toContainText(`Has: ${KEY_IDEAS[1]}`);
  const tried = await trial.locator('.chip').innerText();
  await startMarking(teacher);
  await expect(row('The water evaporates.').locator('.chip')).toHaveText(tried, { useInnerText: true });

  await row('It gets warm and turns into vapour.').click();
  await expect(desk).toContainText('Pupil 06');
  await page.getByLabel('Hide names').check();
  await expect(desk).not.toContainText('Pupil 06');
  await desk.getByRole('button', { name: 'Pull out' }).last().click();
  await expect(desk.getByRole('heading')).toHaveText('3 like answers');
  await give(2);
  await expect(desk.locator('.answer-text')).toHaveText('it gets warm and turns into vapour');
  await give('Shift+Digit1');
  await teacher.press('To check 4');
  await expect(desk).toContainText('A like answer got 1.5');
  await checkLooks(page, 'written-clash');
  await teacher.press(/^All \d+$/);

  // A double click, or the rest of a typed decimal, must not fall on the next group.
  await row('It sinks into the ground.').click();
  await desk.getByRole('button', { name: '0', exact: true }).dblclick({ delay: 150 });
  await row('The water evaporates.').click();
  await give(1);
  await page.keyboard.type('.0');
  await teacher.sees('A mark takes one key');
  await page.keyboard.press('ArrowLeft');
  await expect(desk.locator('.answer-text')).toHaveText('The water evaporates.');
  await expect(progress).toContainText('9 of 20 marked');
  await row('Cows drink it.').click();
  await teacher.press('0');

  await page.getByText('Advanced').click();
  await teacher.press('Find the best combination');
  await expect(page.getByRole('definition').first()).toHaveText(/^\d+%$/);
  await teacher.press('Use this combination');
  await expect(page.getByLabel('By hand')).toBeChecked();
  await teacher.fill('How many keywords', '9');
  await checkLooks(page, 'written-advanced');
  const history = (await teacher.download('Download the history')).bytes.toString();
  const otherHistory = history.replace(QUESTION, 'How do plants make food?').replace(',9,', ',3,');
  await teacher.pick('Import a history', [upload('history.csv', otherHistory)]);
  await teacher.sees('Added the settings of 1 question');

  await setQuestion(teacher, 'Washing', 'Why do wet clothes dry on a sunny day?');
  await page.getByText(`most similar earlier question: “${QUESTION}”`).click();
  await expect(page.getByLabel('How many keywords')).toHaveValue('9');
  await teacher.fill('Question', 'Where do plants make their food?');
  await expect(page.getByLabel('How many keywords')).toHaveValue('3');
  await checkLooks(page, 'written-editor');
});

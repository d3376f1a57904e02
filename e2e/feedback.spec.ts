import { createWrittenTest, importAnswers } from './answers';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { installPack } from './packs';

const QUESTION = 'Why does a puddle dry up on a sunny day?';
const PROMPT = 'Should every school keep a garden?';
/** Model-written. */
const ANSWERS = {
  Ama: 'the sun heats it',
  Ben: 'because the sun warms the puddle',
  Chi: 'it gets hot in the sun',
};
const ESSAY =
  'I believe that every school should keep a garden, because it feeds the pupils. For example, our beans gave the whole class a hot lunch for three weeks last term. Digging is also good exercise after a long morning at a desk. We learn which plants like shade and which ones need the sun. Nobody minds the work when the harvest comes.';

test('offline: fuller comments are written, stopped, edited, dropped and downloaded', async ({
  teacher,
  page,
}) => {
  await teacher.sees('Ready to work offline');
  await installPack(page, 'feedback');
  await teacher.goOffline();
  await createWrittenTest(teacher, 'Water', 2);
  await page.getByRole('link', { name: 'Type the question…' }).first().click();
  await teacher.fill('Question', QUESTION);
  await teacher.fill('Points', '2');
  await teacher.fill('Model answer 1', 'The sun heats the water, so the water evaporates.');
  await teacher.goTo('Questions');
  await page.getByRole('link', { name: 'Type the question…' }).click();
  await page.getByLabel('An essay').check();
  await teacher.fill('What to write about', PROMPT);
  await teacher.fill('Highest mark', '6');
  const rows = Object.entries(ANSWERS).map((row, at) => [...row, at === 0 ? ESSAY : '']);
  await importAnswers(teacher, [['Name', QUESTION, PROMPT], ...rows]);

  const writer = page.getByRole('region', { name: 'Fuller comments', exact: true });
  const commentFor = (name: string) => writer.getByLabel(`Feedback for ${name}`, { exact: true });
  async function mark(answer: string, points: number): Promise<void> {
    const row = page.getByRole('list', { name: 'Groups of answers' }).getByRole('button', { name: answer });
    await row.click();
    await page.keyboard.press(String(points));
    await expect(row).toContainText(`${points}`);
    await expect(page.locator('.marking-list')).toHaveAttribute('aria-busy', 'false');
  }
  await teacher.goTo('Mark');
  await page.getByRole('link', { name: /^Question 1/ }).click();
  await page.getByRole('button', { name: /^Accept the sure ones/ }).waitFor();
  for (const answer of Object.values(ANSWERS)) await mark(answer, 1);
  await teacher.press('Write for 3 marked answers');
  await teacher.press('Stop writing');
  await teacher.press(/^Write for \d marked answer/);
  await expect(writer).toContainText('Written for 3 of 3', { timeout: 90_000 });
  await expect(commentFor('Ama')).toHaveValue(/^“.*sun heats.*” .*evaporates\.$/);
  await writer.scrollIntoViewIfNeeded();
  await checkLooks(page, 'fuller-answers');
  await commentFor('Ben').fill('See me.');
  await teacher.press('Drop the fuller comment for Chi');
  await expect(commentFor('Chi')).toHaveCount(0);
  await mark(ANSWERS.Ama, 2);
  await expect(commentFor('Ama')).toHaveCount(0);
  await teacher.press('Write for 1 marked answer');
  await expect(commentFor('Ama')).toHaveValue(/^Well done/, { timeout: 90_000 });

  await page.getByRole('link', { name: /^Question 2/ }).click();
  await expect(page.locator('.essay-guidance')).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('4');
  await teacher.press('Write for 1 marked essay');
  await expect(writer).toContainText('Written for 1 of 1', { timeout: 90_000 });
  await writer.scrollIntoViewIfNeeded();
  await checkLooks(page, 'fuller-essay');

  await teacher.goTo('Results');
  const [ama, ben, chi] = await teacher.results('Q1 feedback', 'Q2 feedback', 'Q2 points');
  expect([ama[0], ben[0], chi[0]]).toEqual([
    expect.stringMatching(/^Well done/),
    'See me.',
    expect.stringMatching(/^Partly right/),
  ]);
  expect(ama[1]).toMatch(/example: “our beans.*On the question: .*“.*should every school keep a garden\?/s);
  expect(ama[2]).toBe('4');
});

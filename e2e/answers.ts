import Papa from 'papaparse';
import { type Teacher, upload } from './teacher';

/** A test with no bubbles. It ends on the Questions step. */
export async function createWrittenTest(
  teacher: Teacher,
  title: string,
  questions: number,
  className?: string,
): Promise<void> {
  await teacher.goTo('Tests');
  await teacher.press('New test');
  await teacher.fill('Name of the test', title);
  await teacher.fill('Number of questions', '0');
  await teacher.fill('Plus written questions', String(questions));
  if (className) await teacher.page.getByLabel('Class', { exact: true }).selectOption(className);
  await teacher.confirm('Create test');
  await teacher.sees('Questions and key');
}

export async function openAnswers({ page }: Teacher): Promise<void> {
  const step = page.getByRole('navigation').getByRole('link', { name: /^(Scan|Answers)$/ });
  await step.click();
  if ((await step.innerText()).includes('Scan'))
    await page.getByRole('link', { name: 'Written answers' }).click();
  await page.getByRole('heading', { name: 'Written answers' }).waitFor();
}

/** Opens the preview of a CSV file with these rows, the first being its headings. */
export async function previewAnswers(teacher: Teacher, rows: string[][]): Promise<void> {
  await openAnswers(teacher);
  await teacher.pick('Import a file', [upload('answers.csv', Papa.unparse(rows))]);
  await teacher.sees('Import answers.csv');
}

/** Imports the rows as the app guesses them. A heading becomes the text of a question that has none. */
export async function importAnswers(teacher: Teacher, rows: string[][]): Promise<void> {
  await previewAnswers(teacher, rows);
  await teacher.confirm(/^Import \d+ answers?$/);
  await teacher.sees(/^Imported \d+ answer/);
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ESSAY_FORMAT } from '../src/features/tests/sample-essays';
import { paragraph, run, wordFile } from '../src/formats/essays/testing';
import { createWrittenTest, openAnswers } from './answers';
import { CLASS } from './essay-class';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { installPack } from './packs';
import { type Teacher, upload } from './teacher';

const asWord = (text: string): Buffer =>
  Buffer.from(
    wordFile(
      text
        .split('\n\n')
        .map((line) => paragraph(run(line)))
        .join(''),
    ),
  );

function partsOf(page: Page) {
  const places = page.getByRole('list', { name: 'The class, best first' }).getByRole('button');
  return {
    places,
    placeOf: (name: string) => places.filter({ hasText: name }),
    sheet: page.getByRole('article', { name: 'Essay to mark' }),
    mark: page.getByRole('region', { name: 'Mark', exact: true }),
    progress: page.getByRole('link', { name: /^Question 1/ }),
    settled: () =>
      expect(page.locator('.essay-guidance')).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 }),
  };
}

async function setEssay(teacher: Teacher, className?: string): Promise<void> {
  await createWrittenTest(teacher, 'Gardens', 1, className);
  await teacher.page.getByRole('link', { name: 'Type the question…' }).click();
  await teacher.page.getByLabel('An essay').check();
  await teacher.fill('What to write about', ESSAY_FORMAT.text);
  await teacher.fill('Highest mark', '6');
  await teacher.fill('Lowest mark', '1');
}

async function startMarking(teacher: Teacher): Promise<void> {
  await teacher.goTo('Mark');
  await teacher.page.getByRole('link', { name: /^Question 1/ }).click();
  await partsOf(teacher.page).settled();
}

test('offline: a folder of essays is imported, ranked, marked and downloaded with its comments', async ({
  teacher,
  page,
}, info) => {
  const { places, placeOf, sheet, mark, progress, settled } = partsOf(page);
  await teacher.sees('Ready to work offline');
  await installPack(page, 'essays');
  await teacher.goOffline();
  await teacher.createClass('Form 2', CLASS.map(({ name }) => name).join('\n'));
  await setEssay(teacher, 'Form 2');

  const folder = info.outputPath('Essays');
  mkdirSync(folder, { recursive: true });
  const files = {
    ...Object.fromEntries(
      CLASS.toSpliced(9, 2).map(({ name, text }) => [`${name.replace(' ', '_')} essay.docx`, asWord(text)]),
    ),
    'Pupil 10.txt': CLASS[9].text,
    'my garden.txt': CLASS[10].text,
    'Pupil 11.docx': 'No Word file',
    'Pupil 11.txt': '',
    '~$pil_01 essay.docx': 'A lock',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  await openAnswers(teacher);
  await teacher.pick('Choose a folder', [folder]);
  await teacher.sees('2 files cannot be imported');
  await teacher.sees('Pupil 11.docx could not be opened');
  await teacher.sees('Pupil 11.txt has no text in it');
  await checkLooks(page, 'essay-import');
  await page.getByLabel('Whose is my garden.txt?').selectOption({ index: 12 });
  await teacher.confirm('Import 18 essays');

  await startMarking(teacher);
  expect(await teacher.stored('findings')).toHaveLength(CLASS.length);
  await expect(places.first()).toContainText('Pupil 02');
  await expect(places.filter({ hasText: 'Sure' })).toHaveCount(0);
  await teacher.sees(/starred essays first/);
  await placeOf('Pupil 06').click();
  await expect(sheet).toContainText('about something else');
  await placeOf('Pupil 09').click();
  await expect(sheet).toContainText(/shares \d+% of its wording with Pupil 01/);
  await teacher.press('See both');
  await expect(page.getByRole('article', { name: 'Essay to compare with' }).locator('mark')).toContainText([
    'reason is food',
  ]);
  await sheet.evaluate((card) => card.scrollIntoView());
  await checkLooks(page, 'essay-compare');

  await placeOf('Pupil 05').click();
  await expect(sheet.locator('u', { hasText: 'diging' })).toBeVisible();
  await page.keyboard.press('3');
  await expect(mark).toContainText('Your mark');
  const dropped = await page.getByLabel('Comment 2', { exact: true }).inputValue();
  await teacher.press('Drop comment 2');
  await teacher.sees('Dropped the comment');
  await teacher.fill('Comment 1', 'I enjoyed this.');
  await checkLooks(page, 'essay');

  const given = new Map([['Pupil 05', '3']]);
  /** Agrees with the suggestion for the essay on show, and goes on. */
  async function agree(): Promise<void> {
    await expect(mark).not.toContainText('Your mark');
    await settled();
    const points = await mark.locator('.mark-button.suggested').innerText();
    given.set(await sheet.getByRole('heading').innerText(), points);
    await page.keyboard.press(points);
    await expect(mark).toContainText('Your mark');
    await settled();
    await page.keyboard.press('Enter');
  }
  await teacher.press('Next essay');
  while ((await page.getByText(/starred essays? first/).count()) > 0) await agree();
  expect(given.size).toBe(10);
  const accept = page.getByRole('button', { name: /^Accept the sure ones/ });
  await accept.click();
  await teacher.sees(/^Accepted \d+ sure mark/);
  await page.keyboard.press('Control+z');
  await expect(progress).toContainText('10 of 18 marked');
  await accept.click();
  await teacher.sees(/^Accepted \d+ sure mark/);

  await page.reload();
  await settled();
  const accepted = await places.filter({ hasText: 'Accepted' }).count();
  expect(accepted).toBeGreaterThan(0);
  await expect(placeOf('Pupil 06')).toContainText('Needs a look');
  while (given.size + accepted < CLASS.length) await agree();
  await teacher.sees('Every essay is marked');

  const rows = await teacher.results('Name', 'Score', 'Q1', 'Q1 feedback', 'Q1 marked');
  expect(rows.map((row) => row.toSpliced(3, 1))).toEqual(
    CLASS.map(({ name, text }) => {
      const points = given.get(name);
      return [
        name,
        points ?? expect.stringMatching(/^[1-6]$/),
        text,
        points ? 'By the teacher' : 'Suggestion accepted',
      ];
    }),
  );
  expect(rows[4][3]).toContain('I enjoyed this.');
  expect(rows[4][3]).not.toContain(dropped);
  expect(rows[1][3]).toMatch(/^Strengths: /);
});

test('without the pack: traits are marked by keyboard, and a new draft replaces a marked essay only when asked', async ({
  teacher,
  page,
}) => {
  const { placeOf, mark, progress } = partsOf(page);
  await setEssay(teacher);
  await page.getByLabel('Trait by trait').check();
  for (const name of ['Word choice', 'Sentence fluency', 'Spelling and grammar'])
    await teacher.press(`Delete ${name}`);
  await teacher.fill('Name of trait 1', 'Ideas');
  await teacher.fill('Weight of Ideas', '2');
  await teacher.press('Add a trait');
  await teacher.fill('Name of trait 3', 'Neatness');
  await checkLooks(page, 'essay-question');

  const { text } = CLASS[3];
  await openAnswers(teacher);
  const windows = Buffer.from(text.replaceAll('’', '\x92').replaceAll('\n', '\r\n'), 'latin1');
  await teacher.pick('Choose essay files', [
    upload('Red_Oak.txt', windows),
    upload('Blue Elm.docx', asWord(CLASS[2].text)),
  ]);
  await teacher.confirm('Import 2 essays');
  await startMarking(teacher);
  await placeOf('Red Oak').click();
  await expect(mark.getByRole('button', { name: 'Mark every trait' })).toBeDisabled();
  for (const key of ['Enter', '5', 'Tab', '4', 'Tab', '2', 'Enter']) await page.keyboard.press(key);
  await teacher.sees('Gave 4 to Red Oak');
  await checkLooks(page, 'essay-traits');
  const columns = ['Name', 'Q1', 'Q1 points', 'Q1 Ideas', 'Q1 Organisation', 'Q1 Neatness'];
  expect(await teacher.results(...columns)).toContainEqual(['Red Oak', text, '4', '5', '4', '2']);

  await openAnswers(teacher);
  await teacher.pick('Choose essay files', [upload('Oak, Red.txt', `${text} The end.`)]);
  await teacher.sees('1 is marked. If you replace it, it needs marking again.');
  await expect(page.getByRole('button', { name: 'Nothing new to import' })).toBeDisabled();
  await page.getByLabel('Replace').check();
  await teacher.confirm('Import 1 essay');
  await startMarking(teacher);
  await expect(progress).toContainText('0 of 2 marked');
  await placeOf('Red Oak').click();
  await expect(mark).toContainText('It had 4 out of 6');
});

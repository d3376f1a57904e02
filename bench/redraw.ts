import type { Page } from '@playwright/test';
import { builtPacks } from '../scripts/packs/built';
import { SETTINGS_PATH } from '../src/ui/paths';
import { startApp } from './drive/browser';
import { type BenchOptions, median, table } from './report';
import { storeWrittenClass } from './written-class';

const SIZES = [80, 800];
const MARKS = 30;
const READING_MS = 3_600_000;

/** Text, because tsx would wrap named functions in a helper that the page lacks. */
const NEXT_REDRAW = `new Promise((resolve) => {
  const progress = () => document.querySelector('.mark-parts [aria-current]').textContent;
  const before = progress();
  addEventListener('keydown', ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
      if (progress() === before || document.querySelector('[aria-busy=true]')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  }, { once: true, capture: true });
})`;

/** From the key press, through saving and the refit, to the frame that shows the new suggestions and the next group. */
async function timeMark(page: Page, points: number): Promise<number> {
  const waiting = await page.evaluateHandle<{ time: Promise<number> }>(`({ time: ${NEXT_REDRAW} })`);
  await page.keyboard.press(String(points));
  return waiting.evaluate(({ time }) => time);
}

/** False if this copy lacks the pack. */
async function installPack(page: Page, address: string): Promise<boolean> {
  if (!builtPacks().includes('short-answers')) return false;
  await page.goto(`${address}#${SETTINGS_PATH}`);
  const card = page.getByRole('region', { name: 'Short answers pack' });
  await card.getByRole('button', { name: /^Download/ }).click();
  await card.getByText('Installed', { exact: true }).waitFor();
  return true;
}

/** The seconds from loading the page to its first suggestions. */
async function timeOpening(page: Page): Promise<string> {
  const start = performance.now();
  await page.reload();
  const failure = page.getByRole('alert');
  await page.locator('.marking-list[aria-busy=false] .chip:is(.sure, .look)').or(failure).first().waitFor();
  if (await failure.isVisible()) throw new Error(await failure.innerText());
  return ((performance.now() - start) / 1000).toFixed(1);
}

async function measure(count: number, wantsPack: boolean, seed: number): Promise<(string | number)[][]> {
  const viewport = { width: 1366, height: 768 };
  const { context, address, close } = await startApp({ locale: 'en-GB', viewport });
  try {
    const [page] = context.pages();
    page.setDefaultTimeout(READING_MS);
    await page.goto(address);
    await page.getByText('Ready to work offline').waitFor();
    if (wantsPack && !(await installPack(page, address))) return [];
    const { path, pointsOf } = await storeWrittenClass(page, count, seed);
    await page.goto(`${address}#${path}`);
    const opening = await timeOpening(page);

    const shown = page.getByRole('region', { name: 'Answers to mark' }).locator('.answer-text').first();
    const times: number[] = [];
    while (times.length < MARKS && (await shown.isVisible()))
      times.push(await timeMark(page, pointsOf(await shown.innerText())));
    const redraws = [median(times), Math.max(...times)].map((time) => time.toFixed(0));
    return [[count, wantsPack ? 'yes' : 'no', ...redraws, opening, await timeOpening(page)]];
  } finally {
    await close();
  }
}

/** Marks answers by key on the real marking screen. */
export async function redrawSpeed({ count, seed }: BenchOptions): Promise<string> {
  const rows = [];
  for (const wantsPack of [false, true])
    for (const size of count ? [count] : SIZES) rows.push(...(await measure(size, wantsPack, seed)));
  return table(
    ['Answers', 'Pack', 'Median (ms)', 'Slowest (ms)', 'First opening (s)', 'Reopening (s)'],
    rows,
  );
}

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import sample from '../public/sample/sample.json' with { type: 'json' };
import { buildLayout } from '../src/domain/sheet/build-layout';
import type { SheetSpec } from '../src/domain/sheet/spec';
import { startApp } from './drive/browser';
import { type BenchOptions, median, table } from './report';
import { Printout, photograph } from './simulator';

const DIFFERENT_PHOTOS = 25;
const STAGES = [20, 50, 100, 200, 300, 400];
const SAMPLE_MS = 500;
const STUCK_MS = 300_000;

interface Moment {
  read: number;
  megabytes: number;
}

/** Sheets of the sample test. Bytes after a JPEG's end make each file new to the app, which skips exact copies. */
async function writePhotos(folder: string, count: number, seed: number): Promise<string[]> {
  const printout = await Printout.of(buildLayout(sample.spec as SheetSpec));
  const photos: Buffer[] = [];
  for (let index = 0; index < Math.min(count, DIFFERENT_PHOTOS); index++) {
    photos.push((await photograph(printout, { seed: seed * 1e6 + index, conditions: ['12 MP'] })).jpeg);
  }
  return Array.from({ length: count }, (_, index) => {
    const path = join(folder, `photo-${index + 1}.jpg`);
    writeFileSync(path, Buffer.concat([photos[index % photos.length], Buffer.from(String(index))]));
    return path;
  });
}

/** Proportional set size, which counts a page that several processes share once. */
async function browserMegabytes(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const kilobytes = processInfo
    .map(({ id }) => `/proc/${id}/smaps_rollup`)
    .filter((path) => existsSync(path))
    .map((path) => Number(/^Pss: +(\d+)/m.exec(readFileSync(path, 'utf8'))?.[1] ?? 0));
  return kilobytes.reduce((sum, part) => sum + part, 0) / 1024;
}

/** From the Scan screen's own headings, leaving out the sample's photos. */
async function progress(page: Page): Promise<{ read: number; refused: number }> {
  const headings = await page.evaluate(() =>
    Array.from(document.querySelectorAll('h2'), (h2) => h2.textContent).join('\n'),
  );
  return {
    read: Number(/(\d+) pages read/.exec(headings)?.[1] ?? 0) - sample.photos.length,
    refused: Number(/(\d+) photos? \w+ not read/.exec(headings)?.[1] ?? 0),
  };
}

function memoryTable(moments: Moment[], count: number): string {
  const ends = [...STAGES.filter((end) => end < count), count];
  const rows = ends.flatMap((end, stage) => {
    const start = stage === 0 ? 0 : ends[stage - 1] + 1;
    const sizes = moments
      .filter(({ read }) => read >= start && read <= end)
      .map(({ megabytes }) => megabytes);
    return sizes.length > 0
      ? [[`${start} to ${end}`, median(sizes).toFixed(0), Math.max(...sizes).toFixed(0)]]
      : [];
  });
  return table(['Photos read', 'Median memory (MB)', 'Peak memory (MB)'], rows);
}

async function watchBatch(page: Page, browser: CDPSession, paths: string[]): Promise<string> {
  const stalls = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose photos' }).click();
  const start = performance.now();
  await (await chooser).setFiles(paths);
  const moments: Moment[] = [];
  let done = { read: 0, refused: 0 };
  let lastStep = start;
  while (done.read + done.refused < paths.length) {
    await sleep(SAMPLE_MS);
    const now = await progress(page);
    if (now.read + now.refused > done.read + done.refused) lastStep = performance.now();
    if (performance.now() - lastStep > STUCK_MS)
      throw new Error(`The batch stopped after ${now.read} photos.`);
    done = now;
    moments.push({ read: done.read, megabytes: await browserMegabytes(browser) });
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  const durations = await stalls.jsonValue();
  const longest = durations.length > 0 ? Math.max(...durations).toFixed(0) : 'under 50';
  const summary = table(
    ['Read', 'Seconds', 'Main-thread tasks over 50 ms', 'Longest (ms)'],
    [[`${done.read} of ${paths.length}`, seconds, durations.length, longest]],
  );
  return `${summary}\n\n${memoryTable(moments, paths.length)}`;
}

/** Picks all the photos at once on the real Scan screen. */
export async function largeBatch({ count = 500, seed }: BenchOptions): Promise<string> {
  if (process.platform !== 'linux') return 'Skipped: memory is read from /proc, which only Linux has.';
  const folder = mkdtempSync(join(tmpdir(), 'chalkmark-batch-'));
  const paths = await writePhotos(folder, count, seed);
  const { context, address, close } = await startApp({ locale: 'en-GB' });
  try {
    const [page] = context.pages();
    const browser = await context.browser()?.newBrowserCDPSession();
    if (!browser) throw new Error('Playwright gave no access to the browser.');
    await page.goto(address);
    await page.getByRole('button', { name: 'Try a sample class' }).click();
    await page.getByText(`${sample.photos.length} pages read`).waitFor({ timeout: 120_000 });
    return await watchBatch(page, browser, paths);
  } finally {
    await close();
    rmSync(folder, { recursive: true });
  }
}

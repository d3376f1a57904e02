import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../scripts/build';
import { startApp } from './drive/browser';
import { table } from './report';

export const gzippedBytes = (files: string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);

const fileOf = (url: string): string => new URL(url).pathname.slice(1) || 'index.html';

/** What a first visit fetches until the network is idle. */
export async function firstScreenFiles(): Promise<string[]> {
  const { context, address, close } = await startApp({ serviceWorkers: 'block' });
  const fetched = new Set<string>();
  context.on('response', (response) => {
    if (response.ok() && response.url().startsWith(address)) fetched.add(fileOf(response.url()));
  });
  await context.pages()[0].goto(address, { waitUntil: 'networkidle' }).finally(close);
  return [...fetched];
}

/** The service worker and all that it keeps. */
export async function offlineFiles(): Promise<string[]> {
  const { context, address, close } = await startApp();
  try {
    const [page] = context.pages();
    await page.goto(address);
    const cached = await page.evaluate(async () => {
      await navigator.serviceWorker.ready;
      const names = await caches.keys();
      const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().map(({ url }) => url);
    });
    return [...new Set(['service-worker.js', ...cached.map(fileOf)])];
  } finally {
    await close();
  }
}

export async function downloadSize(): Promise<string> {
  const [firstScreen, offline] = [await firstScreenFiles(), await offlineFiles()];
  const row = (name: string, files: string[]): (string | number)[] => [
    name,
    files.length,
    Math.round(gzippedBytes(files) / 1000),
  ];
  return table(
    ['Download', 'Files', 'KB, gzipped'],
    [row('First screen', firstScreen), row('Everything kept for offline use', offline)],
  );
}

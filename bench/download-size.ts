import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../scripts/build';
import { startApp } from './drive/browser';
import { table } from './report';

export const gzippedBytes = (files: string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);

/** What a first visit fetches until the network is idle, and what the service worker then keeps. */
export async function downloads(): Promise<{ firstScreen: string[]; offline: string[] }> {
  const { browser, address, close } = await startApp();
  const fileOf = (url: string): string => new URL(url).pathname.slice(1) || 'index.html';
  try {
    const firstVisit = await browser.newPage({ serviceWorkers: 'block' });
    const fetched = new Set<string>();
    firstVisit.on('response', (response) => {
      if (response.ok() && response.url().startsWith(address)) fetched.add(fileOf(response.url()));
    });
    await firstVisit.goto(address, { waitUntil: 'networkidle' });

    const installed = await browser.newPage();
    await installed.goto(address);
    const cached = await installed.evaluate(async () => {
      await navigator.serviceWorker.ready;
      const names = await caches.keys();
      const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().map(({ url }) => url);
    });
    return { firstScreen: [...fetched], offline: [...new Set(['service-worker.js', ...cached.map(fileOf)])] };
  } finally {
    await close();
  }
}

export async function downloadSize(): Promise<string> {
  const { firstScreen, offline } = await downloads();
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

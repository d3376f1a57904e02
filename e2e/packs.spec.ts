import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { DIST } from '../scripts/build';
import { PACKS, partPath, partsOf } from '../src/domain/packs/manifest';
import { expect, test } from './fixtures';
import { checkLooks } from './looks';
import { installPack, packCard, skipWithoutPack } from './packs';
import { Teacher } from './teacher';

const NAME = 'short-answers';
const PATHS = partsOf(PACKS[NAME]).map((part) => `/${partPath(part)}`);

test.beforeEach(() => skipWithoutPack(NAME));

const press = (page: Page, name: RegExp) => packCard(page, NAME).getByRole('button', { name }).click();
const shows = (page: Page, text: RegExp) => expect(packCard(page, NAME).getByText(text)).toBeVisible();

type Fault = (response: ServerResponse) => void;

/** Serves the build, but answers the first request for some paths in its own way. */
async function faultyHost(faults: Map<string, Fault>) {
  const asked: string[] = [];
  const serveFile = sirv(DIST);
  const server = createServer((request, response) => {
    const path = request.url ?? '';
    const fault = faults.get(path);
    faults.delete(path);
    if (PATHS.includes(path)) asked.push(path);
    if (fault) fault(response);
    else serveFile(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close };
}

test('a download goes on after a cut, a reload, a damaged part and a cancel, in either tab', async ({
  page,
  context,
}) => {
  const begin = (response: ServerResponse) => response.writeHead(200, { 'content-length': 5000 });
  const [cut, damaged, hanging] = [PATHS[2], PATHS[4], PATHS[6]];
  const { origin, asked, close } = await faultyHost(
    new Map<string, Fault>([
      [cut, (response) => begin(response).write('half', () => response.destroy())],
      [damaged, (response) => response.end(readFileSync(DIST + PATHS[0]))],
      [hanging, (response) => begin(response).write('half')],
    ]),
  );
  try {
    await page.goto(`${origin}/#/settings`);
    await shows(page, /^Not installed$/);
    await checkLooks(page, 'settings');
    expect(asked).toEqual([]);

    await press(page, /^Download/);
    await shows(page, /could not go on/);
    await checkLooks(page, 'settings-cut-off');
    await page.reload();
    await shows(page, /^Not finished$/);
    await press(page, /^Continue/);
    await shows(page, /arrived damaged/);
    await press(page, /^Continue/);
    await expect.poll(() => asked).toContain(hanging);
    await checkLooks(page, 'settings-downloading');

    const otherTab = await context.newPage();
    await otherTab.goto(page.url());
    await press(otherTab, /^Continue/);
    await shows(otherTab, /^Downloading/);
    await press(page, /^Cancel/);
    for (const tab of [otherTab, page]) await shows(tab, /^Installed$/);
    expect(asked.toSorted()).toEqual([...PATHS, cut, damaged, hanging].sort());
  } finally {
    close();
  }
});

test('offline, a pack stays installed, is saved, removed and loaded from the file', async ({
  teacher,
  page,
  context,
}, testInfo) => {
  await teacher.sees('Ready to work offline');
  await installPack(page, NAME);
  await context.setOffline(true);
  await page.reload();
  await teacher.goTo('Settings');
  await shows(page, /^Installed$/);
  await checkLooks(page, 'settings-installed');
  const { name, bytes } = await teacher.download('Save as a file to share');
  expect(name).toBe('Short answers pack.chalkpack');

  await press(page, /^Remove/);
  await shows(page, /^Not installed$/);
  await teacher.press('Undo');
  await shows(page, /^Installed$/);
  await press(page, /^Remove/);
  await shows(page, /^Not installed$/);

  async function load(contents: Buffer): Promise<void> {
    const path = testInfo.outputPath(name);
    writeFileSync(path, contents);
    await packCard(page, NAME).locator('input[type=file]').setInputFiles(path);
  }
  await load(Buffer.from('Name,Number\n'));
  await shows(page, /not a Chalkmark pack/);
  await load(Buffer.from(bytes).fill(0, 5_000_000, 5_000_100));
  await shows(page, /file is damaged/);
  await load(bytes);
  await shows(page, /^Installed$/);
});

test('a release with a newer pack says so on every screen', async ({ page, origin }) => {
  await page.goto(origin);
  await page.evaluate(async (name) => {
    const earlier = new Response(JSON.stringify({ parts: ['0'.repeat(64)], wasWhole: true }));
    await (await caches.open('chalkmark-packs')).put(`https://packs.invalid/claims/${name}`, earlier);
  }, NAME);
  await page.reload();
  await new Teacher(page).sees(/Short answers pack needs an update/);
  await checkLooks(page, 'pack-outdated');
  await page.getByRole('link', { name: 'Go to Settings' }).click();
  await press(page, /^Update/);
  await shows(page, /^Installed$/);
});

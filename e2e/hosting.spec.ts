import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../scripts/build';
import { expect, host, test } from './fixtures';
import { Teacher } from './teacher';

test('under a sub-path it offers an update, waits to be told, and works with the server gone', async ({
  page,
}) => {
  const root = mkdtempSync(join(tmpdir(), 'chalkmark-host-'));
  const folder = join(root, 'school/marks');
  cpSync(DIST, folder, { recursive: true });
  const server = await host(root);
  try {
    const teacher = new Teacher(page);
    await page.goto(`${server.origin}/school/marks/`);
    await teacher.sees('Ready to work offline');
    await page.reload();
    await teacher.createTest('Quiz', 5);
    await page.getByLabel(/^Type the key/).fill('ABC');

    appendFileSync(join(folder, 'service-worker.js'), '\n// The next release');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await teacher.sees('A new version of Chalkmark is ready');
    await expect(page.getByLabel(/^Type the key/)).toHaveValue('ABC');
    await Promise.all([page.waitForEvent('load'), teacher.press('Update now')]);
    await teacher.sees('5 questions');
    await expect(page.getByText('A new version')).toHaveCount(0);

    server.close();
    await page.reload();
    await teacher.goTo('Tests');
    await teacher.openSample();
  } finally {
    server.close();
    rmSync(root, { recursive: true });
  }
});

test('the page may not call another origin', async ({ page, origin }) => {
  const elsewhere = await host(DIST);
  await page.goto(origin);
  const outcome = (url: string): Promise<string> =>
    page.evaluate(
      (address) =>
        fetch(address, { mode: 'no-cors' }).then(
          () => 'fetched',
          () => 'blocked',
        ),
      `${url}/icon.svg`,
    );
  expect([await outcome(origin), await outcome(elsewhere.origin)]).toEqual(['fetched', 'blocked']);
  elsewhere.close();
});

test('the first screen is at most 200 KB compressed', async ({ browser, origin }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
  await page.goto(origin, { waitUntil: 'networkidle' });
  await new Teacher(page).sees('Mark a whole class');
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  expect(total).toBeLessThanOrEqual(200_000);
  await page.close();
});

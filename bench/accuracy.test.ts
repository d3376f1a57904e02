import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../scripts/build';
import { buildLayout } from '../src/domain/sheet/build-layout';
import { alteredLayouts } from './altered-set';
import { Driver } from './drive/driver';
import { realLayouts, scanReal } from './real-set';
import { scanSimulated } from './simulated-set';
import { tally, troubles } from './tally';

let driver: Driver;
beforeAll(async () => {
  driver = await Driver.start();
});
afterAll(() => driver.close());

it('reads 78 simulated photos, among them every hardship alone', async () => {
  const trials = await scanSimulated(driver, 1, 78);
  const total = tally(trials);
  const details = troubles(trials).join('\n');
  expect(total, details).toMatchObject({ sureWrong: 0, wrongPupils: 0 });
  expect(total.read, details).toBeGreaterThanOrEqual(77);
  expect(total.doubtful / total.fields, details).toBeLessThanOrEqual(0.01);
});

it('reads the sample class, with something for each kind of review', async () => {
  const folder = join(ROOT, 'public/sample');
  const { spec, photos } = JSON.parse(readFileSync(join(folder, 'sample.json'), 'utf8'));
  await driver.call('loadLayout', [], JSON.stringify(buildLayout(spec)));
  const lines = await driver.scan(photos.map((name) => join(folder, name)));
  const numbers = lines.map(({ fields, cause }) => cause ?? fields.id1 + fields.id2 + fields.id3);
  expect(numbers.join(' '), 'If the sheet has changed, run: npm run sample').toBe(
    '001 002 003 004 005 006 077 008 009 010 011 005',
  );
  expect(lines[1].doubtful).toEqual(['q4']);
  expect(lines[3].fields.q9).toBe('BC');
  expect(lines[11].fields).toEqual(lines[4].fields);
});

describe.skipIf(realLayouts().length === 0)('real pictures', () => {
  it('meets the targets', async () => {
    const trials = await scanReal(driver, realLayouts());
    const total = tally(trials);
    const details = troubles(trials).join('\n');
    expect(total.pictures - total.read, details).toBeLessThanOrEqual(2);
    expect(total.right / total.fields, details).toBeGreaterThanOrEqual(0.995);
    expect(total.sureWrong / total.fields, details).toBeLessThanOrEqual(0.001);
    expect(total.doubtful / total.fields, details).toBeLessThanOrEqual(0.03);
  });

  it('is never silently wrong on the first picture of each layout, turned or shadowed', async () => {
    const firsts = realLayouts().map((layout) => ({ ...layout, pictures: layout.pictures.slice(0, 1) }));
    const trials = await scanReal(driver, await alteredLayouts(firsts));
    expect(tally(trials).sureWrong, troubles(trials).join('\n')).toBe(0);
    expect(tally(trials).read).toBeGreaterThan(trials.length / 2);
  });
});

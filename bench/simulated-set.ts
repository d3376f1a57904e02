import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../scripts/build';
import { cacheFolder } from './cache';
import type { Driver } from './drive/driver';
import { SHEETS, type SimulatedSheet } from './simulated-sheets';
import { Printout, photograph } from './simulator';
import { conditionsFor } from './simulator/conditions';
import { Random } from './simulator/random';
import type { Trial } from './tally';

const SOURCES = [
  'bench/simulator',
  'bench/simulated-set.ts',
  'bench/simulated-sheets.ts',
  'src/domain/sheet',
  'src/formats/sheet-pdf',
];
const PUPILS = Array.from({ length: 12 }, (_, index) => ({
  name: `Pupil ${index + 1}`,
  number: '',
  seat: index + 1,
}));
const MOST_PROCESSES = 8;

const stemOf = (folder: string, seed: number, index: number): string => join(folder, `${seed}-${index}`);

/** A photo depends on its seed and index alone, so a short run is the start of a long one. */
async function makePhotos(folder: string, seed: number, indexes: number[]): Promise<void> {
  const printouts = new Map<SimulatedSheet, Printout>();
  for (const index of indexes) {
    const random = new Random(seed * 1e6 + index);
    const sheet = random.pick(SHEETS);
    const printout =
      printouts.get(sheet) ?? (await Printout.of(sheet.layout, sheet.preNamed ? PUPILS : undefined));
    printouts.set(sheet, printout);
    const seat = sheet.preNamed ? random.pick(PUPILS).seat : undefined;
    const { jpeg, truth, conditions } = await photograph(printout, {
      seed: random.below(2 ** 31),
      conditions: conditionsFor(index, random),
      page: 1 + random.below(sheet.layout.pages.length),
      seat,
    });
    const stem = stemOf(folder, seed, index);
    writeFileSync(`${stem}.jpg`, jpeg);
    writeFileSync(`${stem}.json`, JSON.stringify({ groups: [sheet.name, ...conditions], truth, seat }));
  }
}

/** Makes the photos that are not yet cached, with this file as a process on each core. */
async function simulatedPhotos(seed: number, count: number): Promise<Omit<Trial, 'line'>[]> {
  const folder = cacheFolder('simulated', SOURCES);
  const stems = Array.from({ length: count }, (_, index) => stemOf(folder, seed, index));
  const missing = [...stems.keys()].filter((index) => !existsSync(`${stems[index]}.json`));
  if (missing.length > 0) console.error(`Simulating ${missing.length} photos in ${folder}…`);
  const processes = Math.min(availableParallelism(), MOST_PROCESSES, missing.length);
  await Promise.all(
    Array.from({ length: processes }, (_, turn) => {
      const job = JSON.stringify([folder, seed, missing.filter((_, place) => place % processes === turn)]);
      return promisify(execFile)(process.execPath, ['--import', 'tsx', fileURLToPath(import.meta.url), job], {
        cwd: ROOT,
      });
    }),
  );
  return stems.map((stem) => ({ path: `${stem}.jpg`, ...JSON.parse(readFileSync(`${stem}.json`, 'utf8')) }));
}

export async function scanSimulated(driver: Driver, seed: number, count: number): Promise<Trial[]> {
  const photos = await simulatedPhotos(seed, count);
  const trials: Trial[] = [];
  for (const { name, layout } of SHEETS) {
    const own = photos.filter(({ groups }) => groups[0] === name);
    await driver.call('loadLayout', [], JSON.stringify(layout));
    const lines = await driver.scan(own.map(({ path }) => path));
    trials.push(...own.map((photo, index) => ({ ...photo, line: lines[index] })));
  }
  return trials;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await makePhotos(...(JSON.parse(process.argv[2]) as Parameters<typeof makePhotos>));
}

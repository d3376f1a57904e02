import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Driver } from './drive/driver';
import { type BenchOptions, median, table } from './report';
import { SHEETS } from './simulated-sheets';
import { Printout, photograph } from './simulator';

/** Reading against bare decoding, one photo at a time for both, taking turns. */
export async function decodeSpeed({ seed, count = 10, rounds }: BenchOptions): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'chalkmark-decode-'));
  const paths = Array.from({ length: count }, (_, index) => join(folder, `${index}.jpg`));
  const rows: string[][] = [];
  await Driver.during(async (driver) => {
    for (const { name, layout } of [SHEETS[0], SHEETS[2]]) {
      const printout = await Printout.of(layout);
      let bytes = 0;
      for (const [index, path] of paths.entries()) {
        const { jpeg } = await photograph(printout, { seed: seed * 1e6 + index, conditions: ['12 MP'] });
        writeFileSync(path, jpeg);
        bytes += jpeg.length;
      }
      await driver.call('loadLayout', [], JSON.stringify(layout));
      const read = (await driver.scan(paths)).filter(({ status }) => status === 'read').length;
      const [reading, decoding]: number[][] = [[], []];
      for (let round = 0; round < rounds; round++) {
        reading.push((await driver.scan(paths, { lanes: 1 })).reduce((sum, { ms }) => sum + ms, 0) / count);
        decoding.push((await driver.call('decode', paths)) / count);
      }
      const figures = [bytes / count / 1e6, median(reading), median(decoding)].map((value) =>
        value.toFixed(1),
      );
      rows.push([
        name,
        `${read} of ${count}`,
        ...figures,
        `${(median(reading) / median(decoding)).toFixed(2)}×`,
      ]);
    }
  }).finally(() => rmSync(folder, { recursive: true }));
  return table(['Sheet', 'Read', 'MB a photo', 'Reading (ms)', '`createImageBitmap` (ms)', 'Ratio'], rows);
}

import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT } from '../scripts/build';
import type { BenchOptions } from './report';

export const dataPath = (path: string): string =>
  resolve(ROOT, process.env.CHALKMARK_DATA ?? '../shared/data', path);

/** Makes a benchmark say that it was skipped when its folder of data is missing. */
export const onData =
  (folder: string) =>
  (run: (options: BenchOptions) => Promise<string>) =>
  async (options: BenchOptions): Promise<string> =>
    existsSync(dataPath(folder))
      ? run(options)
      : `Skipped: there is no ${dataPath(folder)}. Set CHALKMARK_DATA.`;

/** Reads a gzipped file with one JSON object a line. */
export function readRows<Row>(path: string): Row[] {
  const lines = gunzipSync(readFileSync(dataPath(path)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

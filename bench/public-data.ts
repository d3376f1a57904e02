import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT } from '../scripts/build';

export const dataPath = (path: string): string =>
  resolve(ROOT, process.env.CHALKMARK_DATA ?? '../shared/data', path);

/** Reads a gzipped file with one JSON object a line. */
export function readRows<Row>(path: string): Row[] {
  const lines = gunzipSync(readFileSync(dataPath(path)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

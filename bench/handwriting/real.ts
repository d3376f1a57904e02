import type { Driver } from '../drive/driver';
import { withHandwriting } from '../drive/marking';
import { type BenchOptions, table } from '../report';
import { type Attempt, asCode, asDigits, asProse, ERROR_HEADINGS, errorCells, type Fold } from './errors';
import { type Sample, type SetName, samplesOf } from './sets';

/** With `--count N`, a set gives `share` times N of its pictures. */
type Sets = [SetName, Fold, share: number][];

export const TEXT_SETS: Sets = [
  ['iam-eval', asProse, 1],
  ['student-photo-lines', asCode, 0.6],
  ['gnhk-lines', asProse, 1],
  ['student-photo-pages', asCode, 0.025],
];
export const DIGIT_SETS: Sets = [['car-a-eval', asDigits, 1]];

/** The cutting of pages was developed on these photos. */
const DEVELOPMENT = /^p(05|06|07|09|10|11|12|14)\b/;

export async function readSamples(driver: Driver, samples: Sample[]): Promise<Attempt[]> {
  const lines = await driver.handwriting(samples.map(({ path }) => path));
  return lines.map(({ text, sure }, index) => ({ truth: samples[index].text, text, sure }));
}

export function realHandwriting(sets: Sets, { count = Infinity, verbose }: BenchOptions): Promise<string> {
  return withHandwriting(async (driver) => {
    const rows: (string | number)[][] = [];
    for (const [name, fold, share] of sets) {
      const samples = samplesOf(name, Math.ceil(share * count));
      const attempts = await readSamples(driver, samples);
      if (verbose)
        for (const [index, attempt] of attempts.entries())
          console.error(JSON.stringify({ file: samples[index].file, ...attempt }));
      const unseen = attempts.filter((_, index) => !DEVELOPMENT.test(samples[index].file));
      rows.push([name, ...errorCells(attempts, fold)]);
      if (unseen.length < attempts.length)
        rows.push([`${name}, without development photos`, ...errorCells(unseen, fold)]);
    }
    return table(['Set', ...ERROR_HEADINGS], rows);
  });
}

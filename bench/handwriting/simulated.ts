import type { Driver } from '../drive/driver';
import { withHandwriting } from '../drive/marking';
import { type BenchOptions, table } from '../report';
import { photographPage, RULINGS } from '../simulator/exercise-book';
import { Random } from '../simulator/random';
import { type Attempt, asProse, ERROR_HEADINGS, errorCells } from './errors';
import { readSamples } from './real';
import { greyOf, type Sample, samplesOf } from './sets';
import { attemptOf, cachedPhoto, goodPhotos, hardPhotos, runSheets, type SheetRun } from './sheets';

const LINES_A_PAGE = 10;

const answerOf = (samples: Sample[]) => Promise.all(samples.map(({ path }) => greyOf(path)));
const truthOf = (samples: Sample[]): string => samples.map(({ text }) => text).join('\n');

/** Boxes of refused photos are left out. */
export async function inBoxes(
  driver: Driver,
  samples: Sample[],
  run: Pick<SheetRun<string>, 'name' | 'seed' | 'conditions'>,
): Promise<Attempt[]> {
  const left = [...samples];
  const trials = await runSheets(driver, {
    ...run,
    name: `${run.name}-${samples[0].file}-${samples.length}`,
    boxes: [1, 2, 1, 3, 1],
    reads: true,
    async write({ lines }) {
      const taken = left.splice(0, lines);
      return taken.length > 0 ? { answer: await answerOf(taken), truth: truthOf(taken) } : undefined;
    },
  });
  return trials.filter(({ found }) => found).map(attemptOf);
}

export async function onPages(driver: Driver, samples: Sample[], seed: number): Promise<Attempt[]> {
  const pages: Sample[] = [];
  for (let index = 0; index * LINES_A_PAGE < samples.length; index++) {
    const taken = samples.slice(index * LINES_A_PAGE, (index + 1) * LINES_A_PAGE);
    const random = new Random(seed * 1e6 + index);
    const shot = {
      seed: random.below(2 ** 31),
      ruling: RULINGS[index % RULINGS.length],
      conditions: hardPhotos(index + Math.floor(index / 3), random),
    };
    const path = await cachedPhoto(`page-${seed}-${index}-${taken[0].file}-${samples.length}`, async () =>
      photographPage({ ...shot, answer: await answerOf(taken) }),
    );
    pages.push({ ...taken[0], path, text: truthOf(taken) });
  }
  return readSamples(driver, pages);
}

export function simulatedHandwriting({ seed, count = 40 }: BenchOptions): Promise<string> {
  const samples = samplesOf('iam-eval', count);
  return withHandwriting(async (driver) => {
    const runs: [string, Attempt[]][] = [
      ['The scanned lines', await readSamples(driver, samples)],
      [
        'In boxes, good photos',
        await inBoxes(driver, samples, { name: 'good', seed, conditions: goodPhotos }),
      ],
      [
        'In boxes, hard photos',
        await inBoxes(driver, samples, { name: 'hard', seed, conditions: hardPhotos }),
      ],
      ['On exercise-book pages, hard photos', await onPages(driver, samples, seed)],
    ];
    return table(
      [`${samples.length} lines of iam-eval`, ...ERROR_HEADINGS],
      runs.map(([name, attempts]) => [name, ...errorCells(attempts, asProse)]),
    );
  });
}

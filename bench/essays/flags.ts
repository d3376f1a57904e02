// Spoilt essays, and real ones, handed in after ten marks.
import { mean } from 'simple-statistics';
import { withFindingsCache } from '../findings-cache';
import { type BenchOptions, percent, table } from '../report';
import { Random } from '../simulator/random';
import { type Marked, marked } from './accuracy';
import { ALTERATIONS } from './altered';
import { byPrompt, publicEssays } from './sets';

const GOOD_BAND = 4;
const REAL = 'None: the real essays';

export function essayFlags({ seed, count = 2 }: BenchOptions): Promise<string> {
  const [tests, trainings] = (['test', 'train'] as const).map((split) =>
    byPrompt([...publicEssays('asap2', split), ...publicEssays('persuade2', split)]),
  );
  const random = new Random(seed);
  return withFindingsCache(async (driver) => {
    const results: Marked[] = [];
    for (const [at, rows] of tests.entries()) {
      const strangers = tests.filter((other) => other !== rows).flat();
      const spoilt = Object.entries(ALTERATIONS).flatMap(([id, alter]) =>
        Array.from({ length: count }, () => {
          const row = random.pick(rows);
          return { ...row, id, essay: alter(row, random.pick(strangers), random) };
        }),
      );
      const real = rows.map((row) => ({ ...row, id: REAL }));
      const taught = trainings[at].slice(0, 10);
      // Apart from their originals, or the spoilt essays would be doubted as copies.
      results.push(...(await marked(driver, spoilt, taught)), ...(await marked(driver, real, taught)));
    }
    const cells = [...Object.keys(ALTERATIONS), REAL].map((kind) => {
      const lines = results.filter(({ id }) => id === kind).map(({ line }) => line);
      const shareThat = (holds: (line: Marked['line']) => unknown): string =>
        percent(mean(lines.map((line) => (holds(line) ? 1 : 0))));
      const isGood = ({ score }: Marked['line']): boolean => (score ?? 0) >= GOOD_BAND;
      return [
        kind,
        lines.length,
        shareThat(({ flag }) => flag),
        shareThat(isGood),
        shareThat((line) => line.sure && isGood(line)),
      ];
    });
    return table(['Alteration', 'Essays', 'Flagged', 'Suggested 4 or more', 'Sure of 4 or more'], cells);
  });
}

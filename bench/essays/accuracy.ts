// Agreement with the raters on the test essays, overall and for each group of pupils.
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { agreement, quadraticKappa } from '../agreement';
import { Driver } from '../drive/driver';
import { type EssayLine, markEssayRows } from '../drive/essay-marking';
import { withFindingsCache } from '../findings-cache';
import { type BenchOptions, percent, table } from '../report';
import { byPrompt, type Corpus, type PublicEssay, publicEssays } from './sets';

/** Training marks for each prompt. ELLIPSE's training essays name no prompt, and asap2 is never taught. */
const TAUGHT: Record<Corpus, number> = { asap2: 0, 'asap-aes': 300, ellipse: 600, persuade2: 80 };
const FEWEST_IN_GROUP = 100;

export type Marked = PublicEssay & { line: EssayLine };

export async function marked(
  driver: Driver,
  rows: PublicEssay[],
  taught: PublicEssay[] = [],
): Promise<Marked[]> {
  const lines = await markEssayRows(driver, rows, taught);
  return rows.map((row, at) => ({ ...row, line: lines[at] }));
}

const taughtFor = (corpus: Corpus, count?: number): PublicEssay[] =>
  byPrompt(publicEssays(corpus, 'train')).flatMap((rows) =>
    rows.slice(0, TAUGHT[corpus] && (count ?? TAUGHT[corpus])),
  );

const truthOf = (rows: Marked[]): number[] => rows.map(({ score }) => score);
const marksOf = (rows: Marked[]): number[] => rows.map(({ line, min_score }) => line.score ?? min_score);
export const kappaOf = (rows: Marked[]): number => quadraticKappa(truthOf(rows), marksOf(rows));
const errorsOf = (rows: Marked[]): number[] => marksOf(rows).map((mark, at) => mark - rows[at].score);

function traitKappas(rows: Marked[]): number[] {
  const rated = rows.filter(({ traits }) => traits);
  const names = Object.keys(rated[0]?.traits ?? {}).filter((name) => name in rated[0].line.traits);
  return names.map((name) =>
    quadraticKappa(
      rated.map(({ traits }) => traits?.[name] ?? 0),
      rated.map(({ line }) => line.traits[name] ?? 0),
    ),
  );
}

function figures(title: string, rows: Marked[], taught: number): (string | number)[] {
  // Pooling different scales would inflate kappa.
  const parts = rows[0].set === 'asap-aes' ? byPrompt(rows) : [rows];
  const traits = parts.flatMap(traitKappas);
  return [
    title,
    taught,
    rows.length,
    mean(parts.map(kappaOf)).toFixed(3),
    parts.length > 1 ? '' : mean(errorsOf(rows).map(Math.abs)).toFixed(3),
    parts.length > 1 ? '' : percent(agreement(truthOf(rows), marksOf(rows))),
    traits.length > 0 ? mean(traits).toFixed(3) : '',
    percent(mean(rows.map(({ line }) => Number(line.flag !== undefined)))),
  ];
}

export async function essayAccuracy({ count, verbose }: BenchOptions): Promise<string> {
  const measure = async (
    driver: Driver,
    corpora: Corpus[],
    suffix: string,
  ): Promise<(string | number)[][]> => {
    const cells: (string | number)[][] = [];
    for (const corpus of corpora) {
      const taught = taughtFor(corpus, count);
      const rows = await marked(driver, publicEssays(corpus, 'test'), taught);
      cells.push(figures(corpus + suffix, rows, taught.length));
      console.error(cells.at(-1)?.join(' '));
      if (verbose && corpus !== 'ellipse')
        cells.push(...byPrompt(rows).map((own) => figures(own[0].prompt_id, own, 0)));
    }
    return cells;
  };
  const cells = await withFindingsCache((driver) => measure(driver, Object.keys(TAUGHT) as Corpus[], ''));
  cells.push(...(await Driver.during((driver) => measure(driver, ['asap2', 'persuade2'], ', no pack'))));
  return table(
    ['Set', 'Marks taught', 'Essays', 'QWK', 'MAE', 'Exact', 'Traits, mean QWK', 'Flagged'],
    cells,
  );
}

/** The mean of suggestion less rater, in standard deviations of all the raters' scores, with a 95 % interval. */
function groupRows(title: string, rows: Marked[]): (string | number)[][] {
  const spread = sampleStandardDeviation(truthOf(rows));
  const groupsOf = ({ groups = {} }: Marked): string[] =>
    Object.entries(groups).map((entry) => entry.join(': '));
  return ['all', ...[...new Set(rows.flatMap(groupsOf))].sort()].flatMap((group) => {
    const errors = errorsOf(rows.filter((row) => group === 'all' || groupsOf(row).includes(group)));
    if (errors.length < FEWEST_IN_GROUP) return [];
    const [gap, reach] = [mean(errors), (1.96 * sampleStandardDeviation(errors)) / Math.sqrt(errors.length)];
    const [middle, low, high] = [gap, gap - reach, gap + reach].map((value) => (value / spread).toFixed(2));
    return [[title, group, errors.length, middle, `${low} to ${high}`]];
  });
}

export function essayFairness({ count }: BenchOptions): Promise<string> {
  return withFindingsCache(async (driver) => {
    const grouped = async (corpus: Corpus): Promise<Marked[]> => {
      const rows = publicEssays(corpus, 'val', 'test').filter(({ groups }) => groups?.gender);
      return marked(driver, rows, taughtFor(corpus, count));
    };
    const cells = [
      ...groupRows('asap2 and persuade2', [...(await grouped('asap2')), ...(await grouped('persuade2'))]),
      ...groupRows('ellipse', await grouped('ellipse')),
    ];
    return table(['Set', 'Group', 'Essays', 'Standardised difference', '95 % interval'], cells);
  });
}

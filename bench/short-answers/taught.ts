// Marks once the teacher has given some.
import { mean } from 'simple-statistics';
import { share } from '../../workers/language/text/counts';
import { quadraticKappa, spearman } from '../agreement';
import { markRows, teachRows } from '../drive/marking';
import { withFindingsCache } from '../findings-cache';
import { percent, table } from '../report';
import { isRight, sureCell } from './new-questions';
import { publicRows, UNSEEN_DOMAINS, UNSEEN_QUESTIONS } from './sets';

const LESSONS: [title: string, files: string[], looks: number[]][] = [
  ['SciEntsBank UQ + UD', [UNSEEN_QUESTIONS, UNSEEN_DOMAINS], [0, 0.1, 0.25, 0.5]],
  ['Beetle UQ', ['beetle.test_unseen_questions'], [0, 0.1, 0.25, 0.5]],
  ['Powergrading', ['powergrading.all'], [0, 0.02, 0.1, 0.25]],
  ['Mohler', ['mohler.all'], [0, 0.25, 0.5]],
];

export function afterLooks(): Promise<string> {
  return withFindingsCache(async (driver) => {
    const cells: string[][] = [];
    for (const [title, files, shares] of LESSONS) {
      const rows = files.flatMap(publicRows);
      const before = await markRows(driver, rows);
      for (const looks of shares) {
        const lines = await teachRows(driver, rows, looks);
        const unlooked = [...rows.keys()].filter((index) => !lines[index].looked);
        const rightOf = (indices: number[], marked: { mark: number }[]): string =>
          percent(share(indices, (index) => isRight(rows[index], marked[index].mark)));
        cells.push([
          title,
          percent(looks),
          rightOf([...rows.keys()], lines),
          rightOf(unlooked, lines),
          rightOf(unlooked, before),
          sureCell(
            unlooked.map((index) => rows[index]),
            unlooked.map((index) => lines[index]),
          ),
        ]);
      }
    }
    return table(
      [
        'Set',
        'Looked at',
        'Agreement',
        'Of the unlooked',
        'The same, before any mark',
        'Sure, of the unlooked',
      ],
      cells,
    );
  });
}

export function asapSas(): Promise<string> {
  return withFindingsCache(async (driver) => {
    const [rows, taught] = [publicRows('asap_sas.test'), publicRows('asap_sas.train')];
    const prompts = [...new Set(rows.map((row) => row.question_id))];
    const meanKappa = (of: typeof rows, marks: number[]): string =>
      mean(
        prompts.map((prompt) => {
          const own = [...of.keys()].filter((index) => of[index].question_id === prompt);
          return quadraticKappa(
            own.map((index) => of[index].score),
            own.map((index) => marks[index]),
          );
        }),
      ).toFixed(3);
    const truth = rows.map(({ score }) => score);
    const cells: string[][] = [];
    for (const [title, marked] of [
      ['No marks given', []],
      ['Taught with the training marks', taught],
    ] as const) {
      const lines = await markRows(driver, rows, [...marked]);
      const pooled = spearman(
        truth,
        lines.map(({ score }) => score),
      );
      cells.push([
        title,
        meanKappa(
          rows,
          lines.map(({ mark }) => mark),
        ),
        pooled.toFixed(3),
        sureCell(rows, lines),
      ]);
    }
    const second = taught.map(({ scores = [] }) => scores[1]);
    cells.push(
      [
        'Length alone',
        '',
        spearman(
          truth,
          rows.map(({ answer }) => answer.length),
        ).toFixed(3),
        '',
      ],
      [
        'The second rater, on the training answers',
        meanKappa(taught, second),
        spearman(
          taught.map(({ score }) => score),
          second,
        ).toFixed(3),
        '',
      ],
    );
    return table(['', 'Mean QWK', 'Pooled Spearman', 'Sure'], cells);
  });
}

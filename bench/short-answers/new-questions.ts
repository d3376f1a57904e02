// Marks for new questions, before the teacher has given any.

import { KEYWORD_SOURCES, SUMMARIES, WORD_MEASURES } from '../../src/domain/written/methods';
import { choosableFeatures } from '../../workers/language/advice/by-hand';
import { agreement, auc, pearson, weightedF1 } from '../agreement';
import { type MarkedRow, questionsOf } from '../drive/answer-rows';
import type { Driver } from '../drive/driver';
import { byQuestion, markRows } from '../drive/marking';
import { withFindingsCache } from '../findings-cache';
import { percent, table } from '../report';
import { NEW_QUESTIONS, type PublicRow, publicRows, UNSEEN_QUESTIONS } from './sets';

const SIGNALS = [
  'cross-encoder',
  'siamese.minilm',
  'siamese.tuned',
  'siamese',
  ...KEYWORD_SOURCES.filter((source) => source !== 'own').map((source) => `keywords.${source}`),
  ...WORD_MEASURES.map((measure) => `lexical.${measure}`),
  ...SUMMARIES.filter((summary) => summary !== 'none').map((summary) => `summary.${summary}.tf-idf`),
  'lexical.words',
];

const sharesOf = (rows: MarkedRow[]): number[] => rows.map(({ score, max_score }) => score / max_score);
const withoutModelAnswers = (rows: PublicRow[]): PublicRow[] =>
  rows.map((row) => ({ ...row, references: [] }));

/** Where the true mark is a mean of raters, a whole mark next to it counts as right. */
export const isRight = (row: MarkedRow, mark: number): boolean => Math.abs(mark - row.score) <= row.step / 2;

export function sureCell(rows: MarkedRow[], lines: { mark: number; sure: boolean }[]): string {
  const sure = lines.flatMap(({ mark, sure: isSure }, index) => (isSure ? [isRight(rows[index], mark)] : []));
  const right = sure.length > 0 ? `, ${percent(sure.filter(Boolean).length / sure.length)} right` : '';
  return `${percent(sure.length / lines.length)}${right}`;
}

async function featuresOf(driver: Driver, rows: MarkedRow[]): Promise<(name: string) => number[]> {
  const lines = await byQuestion(rows, questionsOf(rows), async (asked) =>
    (await driver.call('read', [], asked)).map((reading) => ({ features: choosableFeatures(reading) })),
  );
  return (name) => lines.map(({ features }) => features[name] ?? 0);
}

function ratersOf(rows: PublicRow[]): string {
  if (!rows.every(({ scores }) => scores && scores.length > 1)) return '';
  const [first, second] = [0, 1].map((rater) => rows.map(({ scores = [] }) => scores[rater]));
  return pearson(first, second).toFixed(3);
}

export function newQuestions(): Promise<string> {
  return withFindingsCache(async (driver) => {
    const sets = Object.entries(NEW_QUESTIONS).map(([title, file]) => ({ title, rows: publicRows(file) }));
    sets.push({ title: `${sets[0].title}, no model answer`, rows: withoutModelAnswers(sets[0].rows) });
    const cells: (string | number)[][] = [];
    for (const { title, rows } of sets) {
      const [lines, feature] = [await markRows(driver, rows), await featuresOf(driver, rows)];
      const [truth, marks] = [rows.map(({ score }) => score), lines.map(({ mark }) => mark)];
      const isRightOrWrong = rows.every(({ max_score }) => max_score === 1);
      const correlations = [
        lines.map(({ score }, index) => score / rows[index].max_score),
        feature('lexical.tf-idf'),
        feature('lexical.words'),
      ].map((scores) => (scores.some(Boolean) ? pearson(sharesOf(rows), scores).toFixed(3) : ''));
      const counts = isRightOrWrong
        ? [weightedF1(truth, marks).toFixed(3), percent(agreement(truth, marks))]
        : ['', ''];
      cells.push([title, rows.length, ...counts, sureCell(rows, lines), ...correlations, ratersOf(rows)]);
    }
    return table(
      [
        'Set',
        'Answers',
        'Weighted F1',
        'Agreement',
        'Sure',
        'Pearson',
        'TF-IDF alone',
        'Length alone',
        'Two raters',
      ],
      cells,
    );
  });
}

export function signalsAlone(): Promise<string> {
  return withFindingsCache(async (driver) => {
    const columns: Record<string, string>[] = [];
    for (const file of [UNSEEN_QUESTIONS, 'beetle.test_unseen_questions', 'mohler.all']) {
      const rows = publicRows(file);
      const shares = sharesOf(rows);
      const measure = (scores: number[]): string =>
        (rows[0].max_score === 1 ? auc(shares.map(Boolean), scores) : pearson(shares, scores)).toFixed(3);
      const [feature, unaided] = [
        await featuresOf(driver, rows),
        await featuresOf(driver, withoutModelAnswers(rows)),
      ];
      const fused = (await markRows(driver, rows)).map(({ score }, index) => score / rows[index].max_score);
      columns.push({
        '**The fusion**': measure(fused),
        ...Object.fromEntries(SIGNALS.map((name) => [`\`${name}\``, measure(feature(name))])),
        '`no-model-answer`': measure(unaided('no-model-answer')),
      });
    }
    return table(
      ['Signal', 'SciEntsBank UQ, AUC', 'Beetle UQ, AUC', 'Mohler, Pearson'],
      Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]),
    );
  });
}

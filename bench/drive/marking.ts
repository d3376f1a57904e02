// The verbs `mark` and `teach`.
import { parseArgs } from 'node:util';
import type { PackName } from '../../src/domain/packs/manifest';
import { fromCaller } from '../command-line';
import {
  ANSWER_ROW,
  type AnswerRow,
  type Gathered,
  MARKED_ROW,
  type MarkedRow,
  questionsOf,
} from './answer-rows';
import { Driver, Refusal } from './driver';
import { readJsonLines } from './json-lines';
import type { AskedQuestion } from './written';

export interface MarkLine {
  id: AnswerRow['id'];
  score: number;
  mark: number;
  sure: boolean;
  ms: number;
}

export type TeachLine = Pick<MarkLine, 'id' | 'mark' | 'sure'> & { looked: boolean };

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** One result for each row, in the order of the rows. */
export async function byQuestion<Row extends AnswerRow, Line>(
  rows: Row[],
  questions: Gathered<Row>[],
  linesOf: (asked: AskedQuestion, rows: Row[]) => Promise<Line[]>,
): Promise<(Line & Pick<Row, 'id'>)[]> {
  const lines = new Map<Row, Line>();
  for (const { rows: own, ...asked } of questions) {
    const before = lines.size;
    for (const [index, line] of (await linesOf(asked, own)).entries()) lines.set(own[index], line);
    if (Math.floor(lines.size / 500) > Math.floor(before / 500))
      console.error(`${lines.size} of ${rows.length}`);
  }
  return rows.map((row) => ({ id: row.id, ...(lines.get(row) as Line) }));
}

export async function markRows(
  driver: Driver,
  rows: AnswerRow[],
  taught: MarkedRow[] = [],
): Promise<MarkLine[]> {
  const questions = questionsOf(rows, taught);
  if (questions.length > 0) await driver.call('warmUpLanguage', [], questions[0].task);
  return byQuestion(rows, questions, async (asked) => {
    const { suggestions, ms } = await driver.call('mark', [], asked);
    const each = rounded(ms / suggestions.length, 1);
    return suggestions.map(({ score, mark, sure }) => ({ score: rounded(score, 6), mark, sure, ms: each }));
  });
}

export function teachRows(driver: Driver, rows: MarkedRow[], looks: number): Promise<TeachLine[]> {
  return byQuestion(rows, questionsOf(rows), (asked, own) =>
    driver.call('teach', [], { ...asked, truth: own.map(({ score }) => score), looks }),
  );
}

export const MARKING_PACKS: PackName[] = ['short-answers', 'grammar', 'quantities', 'essays'];

export function withPacks<Result>(
  work: (driver: Driver) => Promise<Result>,
  names = MARKING_PACKS,
): Promise<Result> {
  return Driver.during(async (driver) => {
    await driver.installPacks(names);
    return work(driver);
  });
}

export const withHandwriting = <Result>(work: (driver: Driver) => Promise<Result>): Promise<Result> =>
  withPacks(work, ['handwriting']);

export function fileAndOption(args: string[], name: string): [file: string, option: string | undefined] {
  const { values, positionals } = parseArgs({
    args,
    options: { [name]: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Refusal('Name one file, with a JSON object on each line.');
  return [fromCaller(positionals[0]), values[name]];
}

export function mark(args: string[]): Promise<MarkLine[]> {
  const [file, taughtFile] = fileAndOption(args, 'taught');
  const rows = readJsonLines(file, ANSWER_ROW);
  const taught = taughtFile === undefined ? [] : readJsonLines(fromCaller(taughtFile), MARKED_ROW);
  return withPacks((driver) => markRows(driver, rows, taught));
}

export function teach(args: string[]): Promise<TeachLine[]> {
  const [file, option] = fileAndOption(args, 'looks');
  const looks = Number(option || Number.NaN);
  if (!(looks >= 0 && looks <= 1)) throw new Refusal('--looks takes a share from 0 to 1, such as 0.25.');
  const rows = readJsonLines(file, MARKED_ROW);
  return withPacks((driver) => teachRows(driver, rows, looks));
}

// Right answers with one quantity changed to a wrong one, and converted to an equivalent unit.
import { join } from 'node:path';
import * as v from 'valibot';
import { isRepeated, isSameAmount } from '../../src/domain/quantities/compare';
import { notationOf } from '../../src/domain/quantities/notation';
import { findQuantities, type Quantity } from '../../src/domain/quantities/quantity';
import { ANSWER_ROW, type AnswerRow } from '../drive/answer-rows';
import type { Driver } from '../drive/driver';
import { readJsonLines } from '../drive/json-lines';
import { markRows } from '../drive/marking';
import { table } from '../report';
import { NEW_QUESTIONS, publicRows } from '../short-answers/sets';

interface Trial {
  row: AnswerRow;
  wrong: string;
  converted?: string;
}

const ENGLISH = notationOf('en');
const QUESTION = v.object({ question: v.string(), reference: v.string(), answers: v.array(v.string()) });
/** In an answer: [right|wrong|converted]. A count has no conversion. */
const CHOICES = /\[(.*)\|(.*)\|(.*)\]/;

export function modelWrittenTrials(): Trial[] {
  const questions = readJsonLines(join(import.meta.dirname, 'model-written.jsonl'), QUESTION);
  return questions.flatMap(({ question, reference, answers }) =>
    answers.map((marked) => {
      const [answer, wrong, converted] = [1, 2, 3].map((part) =>
        marked.replace(CHOICES, (...parts) => parts[part]),
      );
      const row = v.parse(ANSWER_ROW, {
        id: marked,
        question,
        references: [reference],
        answer,
        max_score: 1,
      });
      return { row, wrong, converted: marked.includes('|]') ? undefined : converted };
    }),
  );
}

const CHANGES = [
  (value: number) => value * 10 || 10,
  (value: number) => value * 2 + 1,
  (value: number) => value * 3 + 2,
];
/** For each dimension, a unit that pupils seldom use, and how many of it make the SI unit. */
const OTHER_UNITS: Record<string, [string, number]> = {
  m: ['mm', 1000],
  kg: ['mg', 1e6],
  s: ['minutes', 1 / 60],
  'm^3': ['cl', 1e5],
  bit: ['kbit', 1e-3],
  'kg m^2 s^-3 A^-1': ['mV', 1000],
};

/** The full-mark answers that have a quantity of the model answer's which is not in the question. */
export function publicTrials(): Trial[] {
  const files = [
    ...Object.values(NEW_QUESTIONS),
    ...['scientsbank', 'beetle', 'saf_en'].map((set) => `${set}.test_unseen_answers`),
  ];
  const rows = new Map(
    files
      .flatMap(publicRows)
      .filter(({ score, max_score }) => score >= max_score)
      .map((row) => [row.question + row.answer.toLowerCase(), row]),
  );
  return [...rows.values()].flatMap((row, index) => {
    const given = findQuantities(row.question, ENGLISH);
    const asked = row.references
      .flatMap((text) => findQuantities(String(text), ENGLISH))
      .filter((each) => !isRepeated(each, given));
    const isAsked = (own: Quantity): boolean =>
      !own.spread &&
      !/^one$/i.test(row.answer.slice(own.start, own.end)) &&
      asked.some((each) => isSameAmount(each, own));
    const quantity = findQuantities(row.answer, ENGLISH).findLast(isAsked);
    if (!quantity) return [];
    const { start, end, value, unit } = quantity;
    const written = (amount: number, symbol: string): string =>
      row.answer.slice(0, start) +
      `${Number(amount.toPrecision(6))} ${symbol}`.trim() +
      row.answer.slice(end);
    const [other, size] = OTHER_UNITS[unit.si] ?? [];
    const wrong = written(CHANGES[index % CHANGES.length](value), unit.symbol);
    return { row, wrong, converted: other && written(value * unit.factor * size, other) };
  });
}

export async function changedTable(
  driver: Driver,
  sets: Record<string, Trial[]>,
  verbose: boolean,
): Promise<string> {
  const failures: string[] = [];
  const lines: (string | number)[][] = [];
  for (const [name, trials] of Object.entries(sets)) {
    const sureAndFull = async (
      among: Trial[],
      textOf: (trial: Trial) => string | undefined,
    ): Promise<Trial[]> => {
      const marked = await markRows(
        driver,
        among.map((trial) => ({ ...trial.row, answer: textOf(trial) ?? '' })),
      );
      return among.filter(({ row }, index) => marked[index].sure && marked[index].mark === row.max_score);
    };
    const before = await sureAndFull(trials, ({ row }) => row.answer);
    const convertible = before.filter(({ converted }) => converted);
    const stillWrong = await sureAndFull(before, ({ wrong }) => wrong);
    const stillRight = await sureAndFull(convertible, ({ converted }) => converted);
    const lost = (all: Trial[], kept: Trial[]): string =>
      `${all.length - kept.length} of ${all.length} (${(100 - (100 * kept.length) / all.length || 0).toFixed(1)} %)`;
    lines.push([name, trials.length, before.length, lost(before, stillWrong), lost(convertible, stillRight)]);
    failures.push(
      ...stillWrong.map(({ wrong }) => `Still sure: ${wrong}`),
      ...convertible
        .filter((trial) => !stillRight.includes(trial))
        .map(({ converted }) => `No longer sure: ${converted}`),
    );
  }
  const header = [
    'Right answers',
    'Count',
    'Sure and full',
    'Lose that when wrong',
    'Lose it when converted',
  ];
  return [table(header, lines), ...(verbose ? ['', ...failures] : [])].join('\n');
}

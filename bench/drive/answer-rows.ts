// Rows of answers, gathered into the questions that the engine takes.
import crc from 'crc-32';
import * as v from 'valibot';
import { notationOf } from '../../src/domain/quantities/notation';
import { DEFAULT_METHODS } from '../../src/domain/written/methods';
import type { Task } from '../../src/domain/written/task';
import { Refusal } from './driver';
import type { AskedQuestion } from './written';

const MOST_MARKS = 1000;

const optionalText = v.nullish(v.string(), '');
const name = v.union([v.string(), v.number()]);
const amount = v.pipe(v.number(), v.minValue(0));
const credit = v.union([v.string(), v.object({ text: v.string(), points: v.nullish(amount) })]);

export const ANSWER_ROW = v.object({
  id: name,
  question_id: v.nullish(name),
  lang: v.nullish(v.string(), 'en'),
  question: optionalText,
  context: optionalText,
  rubric: v.nullish(v.union([v.string(), v.array(v.string())]), ''),
  references: v.nullish(v.array(credit), []),
  key_ideas: v.nullish(v.array(credit), []),
  answer: v.pipe(v.nullable(name, ''), v.transform(String)),
  max_score: v.pipe(v.number(), v.gtValue(0)),
  step: v.nullish(v.pipe(v.number(), v.gtValue(0)), 1),
});
export const MARKED_ROW = v.object({ ...ANSWER_ROW.entries, score: amount });

export type AnswerRow = v.InferOutput<typeof ANSWER_ROW>;
export type MarkedRow = v.InferOutput<typeof MARKED_ROW>;

function taskOf(row: AnswerRow): Task {
  const credits = (list: AnswerRow['references'], usual: number) =>
    list
      .map((each) => (typeof each === 'string' ? { text: each, points: usual } : each))
      .map(({ text, points }) => ({ text: text.trim(), points: Math.min(points ?? usual, row.max_score) }))
      .filter(({ text }) => text !== '');
  if (row.max_score / row.step > MOST_MARKS)
    throw new Refusal(`Row ${row.id} has more than ${MOST_MARKS} steps in its max_score.`);
  return {
    text: row.question.trim(),
    context: [row.context, row.rubric].flat().join('\n').trim(),
    points: row.max_score,
    step: row.step,
    modelAnswers: credits(row.references, row.max_score),
    keyIdeas: credits(row.key_ideas, row.max_score / row.key_ideas.length),
    keywords: [],
    methods: DEFAULT_METHODS,
    notation: notationOf(row.lang),
  };
}

function isSameQuestion(a: AnswerRow, b: AnswerRow): boolean {
  const agree = (left: unknown, right: unknown) => `${left}`.trim() === `${right}`.trim();
  const byId =
    a.question_id == null || b.question_id == null ? undefined : agree(a.question_id, b.question_id);
  const byText = a.question && b.question ? agree(a.question, b.question) : undefined;
  return byId !== false && byText !== false;
}

export interface Gathered<Row> extends AskedQuestion {
  rows: Row[];
}

export function questionsOf<Row extends AnswerRow>(rows: Row[], taught: MarkedRow[] = []): Gathered<Row>[] {
  const questions = new Map<string, Gathered<Row>>();
  for (const row of rows) {
    const task = taskOf(row);
    const key = JSON.stringify([row.question_id, task]);
    const question = questions.get(key) ?? { task, texts: [], taught: [], rows: [] };
    questions.set(key, question);
    question.texts.push(row.answer);
    question.rows.push(row);
  }
  for (const question of questions.values()) {
    question.taught = taught
      .filter((row) => isSameQuestion(row, question.rows[0]))
      .map((row) => ({ text: row.answer, points: (row.score * question.task.points) / row.max_score }))
      // Marks are learned one by one, and the order of a file must not show in the result.
      .map((mark) => ({ mark, place: crc.str(JSON.stringify(mark)) }))
      .sort((a, b) => a.place - b.place)
      .map(({ mark }) => mark);
  }
  return [...questions.values()];
}

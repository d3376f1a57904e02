import { type Draft, newId, type StoredRecord } from '../record';
import type { Task } from '../written/task';
import type { EssayFormat } from './essay';
import type { Answer } from './question-type';
import {
  type BubbledFormat,
  type QuestionFormat,
  typeOf,
  WRITTEN_TYPES,
  type WrittenFormat,
  writtenTypeOf,
} from './registry';

export const VERSIONS = ['A', 'B', 'C', 'D'] as const;
export type Version = (typeof VERSIONS)[number];

/** How a question counts. Versions shuffle their questions, so each version has its own. */
export interface Marking {
  accepted: Answer[];
  points: number;
  /** Taken off for a wrong answer, never for a blank. */
  penalty: number;
  dropped: boolean;
}

export interface Question<Format = QuestionFormat> extends StoredRecord {
  testId: string;
  /** Questions are in the order of this number, which may be a fraction. */
  position: number;
  /** What an imported sheet calls the question. Others go by their number. */
  label?: string;
  /** The column that its answers were last imported from, so that the same file finds it again. */
  column?: string;
  /** How many lines a written answer gets on paper, if the teacher has said. */
  lines?: number;
  format: Format;
  /** A written question is the same in every version, and has only A. */
  markings: { A: Marking } & Partial<Record<Version, Marking>>;
}

export type BubbledQuestion = Question<BubbledFormat>;
export type WrittenQuestion = Question<WrittenFormat>;
export type EssayQuestion = Question<EssayFormat>;

type Formatted = Pick<Question, 'format'>;

export function isWritten<T extends Formatted>(question: T): question is T & { format: WrittenFormat } {
  return question.format.type in WRITTEN_TYPES;
}

export function isEssay<T extends Formatted>(question: T): question is T & { format: EssayFormat } {
  return question.format.type === 'essay';
}

export function isBubbled<T extends Formatted>(question: T): question is T & { format: BubbledFormat } {
  return !isWritten(question);
}

export function isAllWritten(questions: Formatted[]): boolean {
  return questions.length > 0 && questions.every(isWritten);
}

export function taskOf({ format, markings }: Pick<WrittenQuestion, 'format' | 'markings'>): Task {
  return writtenTypeOf(format).task(format, markings.A.points);
}

/** With the test's way of writing numbers, which reading and marking need. */
export function taskIn({ notation }: Pick<Task, 'notation'>, question: WrittenQuestion): Task {
  return { ...taskOf(question), notation };
}

export function newQuestion<Format extends QuestionFormat>(
  testId: string,
  position: number,
  format: Format,
): Draft<Question<Format>> {
  const question: Formatted = { format };
  const points = isWritten(question) ? writtenTypeOf(question.format).usualPoints : 1;
  const marking = { accepted: [], points, penalty: 0, dropped: false };
  return { id: newId(), testId, position, format, markings: { A: marking } };
}

/** The position for a question that is to stand before `questions[index]`, or last if there is no such one. */
export function positionBefore(questions: Pick<Question, 'position'>[], index: number): number {
  if (index >= questions.length) return (questions.at(-1)?.position ?? 0) + 1;
  const { position } = questions[index];
  return (position + (questions[index - 1]?.position ?? position - 2)) / 2;
}

export function nextPosition(questions: Pick<Question, 'position'>[]): number {
  return positionBefore(questions, questions.length);
}

export function markingOf(
  { markings, format }: Pick<Question, 'markings'> & Partial<Formatted>,
  version: Version,
): Marking {
  if (format && isWritten({ format })) return markings.A;
  return markings[version] ?? { ...markings.A, accepted: [], dropped: false };
}

export function withMarking(
  question: Pick<Question, 'markings'>,
  versions: readonly Version[],
  change: Partial<Marking>,
): Question['markings'] {
  const changed = versions.map((version) => [version, { ...markingOf(question, version), ...change }]);
  return { ...question.markings, ...Object.fromEntries(changed) };
}

/** A new format, without the accepted answers that it cannot have. */
export function withFormat(
  question: Pick<Question, 'markings'>,
  format: BubbledFormat,
): Pick<BubbledQuestion, 'format' | 'markings'> {
  const markings = { ...question.markings };
  for (const version of VERSIONS) {
    const marking = markings[version];
    if (!marking) continue;
    const accepted = marking.accepted.filter((answer) => typeOf(format).parse(answer.join(''), format));
    markings[version] = { ...marking, accepted };
  }
  return { format, markings };
}

export function lacksKey({ accepted, dropped }: Marking): boolean {
  return accepted.length === 0 && !dropped;
}

export function keylessVersions(questions: Question[], versions: Version[]): Version[] {
  const bubbled = questions.filter(isBubbled);
  return versions.filter((version) => bubbled.some((question) => lacksKey(markingOf(question, version))));
}

export function questionLabel(question: Pick<Question, 'label'>, index: number): string {
  return question.label ?? String(index + 1);
}

export interface Score {
  verdict: 'right' | 'partial' | 'wrong' | 'blank';
  points: number;
}

export function scoreAnswer(answer: Answer, format: BubbledFormat, marking: Marking): Score {
  if (answer.length === 0) return { verdict: 'blank', points: 0 };
  const credit = Math.max(
    ...marking.accepted.map((accepted) => typeOf(format).credit(answer, accepted, format)),
  );
  if (credit === 0) return { verdict: 'wrong', points: 0 - marking.penalty };
  return { verdict: credit === 1 ? 'right' : 'partial', points: credit * marking.points };
}

/** Points are rounded only to be shown. Binary noise goes first, so that equal sums round alike. */
export function roundPoints(points: number): number {
  return Math.round(Number((points * 100).toFixed(6))) / 100 + 0;
}

/** The same change in every version. One that has no marking of its own yet follows version A. */
export function withEveryMarking(
  question: Pick<Question, 'markings'>,
  change: Partial<Marking>,
): Question['markings'] {
  return withMarking(
    question,
    VERSIONS.filter((version) => question.markings[version]),
    change,
  );
}

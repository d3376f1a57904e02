// Comments that the feedback pack words. They take a mark and give none back, so they cannot change one.
import CRC32 from 'crc-32';
import { isVerbatim } from '../handwriting/trust';
import type { WrittenAnswer } from './answer';
import { type EssayComment, kindOf, type Passage } from './essay-comments';
import type { Grounds } from './feedback';
import { currentMark, isBlank, schemeOf } from './mark';
import type { Task } from './task';

export interface AnswerRequest {
  task: Task;
  text: string;
  points: number;
  grounds?: Grounds;
}

/** To word one of an essay's built comments. */
export interface EssayRequest {
  task: Task;
  text: string;
  kind: string;
  passages: Passage[];
}

export type CommentRequest = AnswerRequest | EssayRequest;

/** Why the built comment stands. With `nothing-to-add` the model was not asked. */
export type Fault =
  'nothing-to-add' | 'broken' | 'misquoted' | 'misstated' | 'invented' | 'unfounded' | 'against-the-mark';

export type Written = { text: string } | { fault: Fault };

export interface FeedbackApi {
  comment(request: CommentRequest): Promise<Written>;
}

export interface Generated {
  /** A digest of the text, the mark and the question that they were written for. */
  basis: number;
  /** By slot. Null where the built comment stands: nothing passed the check, or the teacher dropped it. */
  texts: Record<string, string | null>;
}

/** A comment that is still to be written, and where it goes. */
export interface Order {
  answerId: string;
  basis: number;
  slot: string;
  request: CommentRequest;
}

/** The one slot of a short answer. */
export const LINE = 'line';

const slotOf = ({ id, passages }: EssayComment): string => `${id} ${CRC32.str(JSON.stringify(passages))}`;

/** Null while there is no mark, or the words may be misread and so cannot be quoted. */
export function basisOf(answer: WrittenAnswer, task: Task): number | null {
  const mark = currentMark(answer, task);
  if (!mark || isBlank(answer) || !isVerbatim(answer)) return null;
  return CRC32.str(JSON.stringify([answer.text, mark.points / mark.outOf, task.text, schemeOf(task)]));
}

/** Nothing once the text, the mark or the question has changed. */
export function generatedFor(answer: WrittenAnswer, task: Task): Generated['texts'] {
  const { generated } = answer;
  return generated && generated.basis === basisOf(answer, task) ? generated.texts : {};
}

export function withText(
  { generated }: WrittenAnswer,
  { basis, slot }: Pick<Order, 'basis' | 'slot'>,
  text: string | null,
): Generated {
  return { basis, texts: { ...(generated?.basis === basis && generated.texts), [slot]: text } };
}

/** An essay's built comments, in the generated wording where there is one. Each keeps its id, and so any edit. */
export function reworded(built: EssayComment[], texts: Generated['texts']): EssayComment[] {
  return built.map((comment) => ({ ...comment, text: texts[slotOf(comment)] ?? comment.text }));
}

/** Nothing is written where the teacher has had their say. */
export function ordersFor(answer: WrittenAnswer, task: Task): Order[] {
  const [basis, mark] = [basisOf(answer, task), currentMark(answer, task)];
  if (basis === null || !mark) return [];
  const { id: answerId, text, grounds, feedback, commentEdits = {} } = answer;
  const essayParts = (mark.built ?? [])
    .filter(({ id }) => !(id in commentEdits))
    .map((built) => ({
      slot: slotOf(built),
      request: { task, text, kind: kindOf(built), passages: built.passages },
    }));
  const line =
    feedback === null ? [{ slot: LINE, request: { task, text, points: mark.points, grounds } }] : [];
  const done = generatedFor(answer, task);
  return (task.rubric ? essayParts : line)
    .filter(({ slot }) => !(slot in done))
    .map((part) => ({ answerId, basis, ...part }));
}

export type JobState =
  { name: 'writing'; done: number; total: number } | { name: 'ended' } | { name: 'failed'; detail: string };

/** The writing of one question's comments. */
export interface CommentJob {
  /** Undefined until it is first started. */
  state?: JobState;
  start(orders: Order[]): void;
  stop(): void;
}

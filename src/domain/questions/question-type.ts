import type { AnswerShape } from '../sheet/spec';
import type { Task } from '../written/task';

/** The marked values of a row, or a number's text as the only item. Empty when nothing is marked. */
export type Answer = string[];

/** What the marks in a question's fields say. */
export interface Interpretation {
  answer: Answer;
  /** Set where a person should see the marks before they count as wrong. */
  fault?: 'double' | 'malformed';
}

/** All that differs between types of bubbled question. `Format` is the part that is stored with the question. */
export interface BubbledType<Format> {
  initial: Format;
  shape(format: Format): AnswerShape;
  /** `marks` holds the marked values of each of the question's fields. */
  interpret(marks: string[][]): Interpretation;
  /** Null if the text is no possible answer to this question. */
  parse(text: string, format: Format): Answer | null;
  /** The share of the points, from 0 to 1, that `answer` earns against one accepted answer. */
  credit(answer: Answer, accepted: Answer, format: Format): number;
  /** Whether a pupil is meant to fill several bubbles of the row. */
  several: boolean;
}

/** A type of question that pupils answer in words, and whose marks the teacher gives. */
export interface WrittenType<Format> {
  initial: Format;
  /** What a new question is worth. */
  usualPoints: number;
  task(format: Format, points: number): Task;
}

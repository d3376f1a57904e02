import type { Task } from '../../../src/domain/written/task';
import type { Word } from '../text/words';

export interface Answer {
  text: string;
  words: Word[];
}

/** Prepares, for one question, the test for one flag. It is given only answers that have words. */
export type Rule = (task: Task) => (answer: Answer) => boolean;

/** The folded words with single spaces between them, for patterns to match. */
export const plainText = (words: Word[]): string => words.map((word) => word.text).join(' ');

/** Not a number, a formula or a lone letter. */
export const isProse = ({ text }: Word): boolean => /^[\p{L}\p{M}]{2,}$/u.test(text);

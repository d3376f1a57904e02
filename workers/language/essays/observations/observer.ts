import type { Observation } from '../../../../src/domain/essays/reading';
import { plainText } from '../../flag-rules/rule';
import type { Sentence } from '../../text/sentences';
import type { Word } from '../../text/words';
import type { Prose } from '../prose';
import type { Subject } from '../topic';

export interface Seen extends Prose {
  subject: Subject;
}

export type Found = Pick<Observation, 'spans' | 'weight'> & Partial<Pick<Observation, 'values'>>;

/** Looks for one thing. Its sentence may claim no more than `find` establishes. */
export interface Observer extends Pick<Observation, 'kind' | 'trait'> {
  find(essay: Seen): Found | undefined;
}

/** Whether the sentence, in lower case and without punctuation, matches. */
export const says = (pattern: RegExp, { words }: Sentence): boolean => pattern.test(plainText(words));

/** Neither a fragment nor a run-on, and so fit to be praised. */
export const isShapely = ({ words }: Sentence): boolean => words.length >= 7 && words.length <= 40;

export const asWritten = (text: string, { start, end }: Word): string => text.slice(start, end);

export const keyWordsIn = (words: Word[], { keyStems }: Subject): Word[] =>
  words.filter(({ stem }) => keyStems.has(stem));

export const EXAMPLE = /\b(for (example|instance)|(an|one|another) example (of|is|would))\b/;
export const CLOSING =
  /^(in conclusion|to conclude|to sum|in summary|all in all|in the end|overall|in closing)\b/;
export const STANCE =
  /^(?:\S+ ){0,4}(i (?:strongly |personally |firmly |do not |dont )?(?:believe|think|agree|disagree)|i am (?:against|in favou?r)|in my opinion)\b/;

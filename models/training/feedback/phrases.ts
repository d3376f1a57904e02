// The rules that pick a quotation for a built lesson. Where they find no clean one, there is no lesson.
import { Random } from '../../../bench/simulator/random';
import type { Brief } from '../../../workers/language/feedback/brief';

export interface Lesson {
  brief: Brief;
  reply: string;
}

const chance = new Random(0);

export const oneOf = <Item>(items: readonly Item[]): Item => chance.pick(items);

export function sample<Item>(items: Item[], count: number): Item[] {
  return items
    .map((item) => ({ item, place: chance.between(0, 1) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, count)
    .map(({ item }) => item);
}

export const lengthOf = (text: string): number => text.split(' ').length;
export const unstopped = (text: string): string => text.trim().replace(/[.,;:!?]+$/, '');

const CLAUSE_END =
  /[,;:.!?](?=\s|'|$)|\s(?=(?:because|but|so|which|although|since|and (?:i|it|they|you|we|that|this|then|if))\s)|$/gi;
const LEAD_IN =
  /^(?:(?:also|and|so|well|then|because|that|however|finally|lastly|overall|first(?:ly| of all)?|second(?:ly)?|in (?:conclusion|addition|my opinion)|for (?:example|instance)|i (?:strongly |personally |also )?(?:think|believe|feel))\b[\s,:]*|[\s,:']+)+/i;
const NEEDS_A_SECOND = /^(if|when|while|although|even|by|with|as|since|after|before|instead|in)\b/i;

export const withoutLeadIn = (text: string): string => text.replace(LEAD_IN, '');

/** From the start of `text` to the first end of a clause at which it says something whole. */
export function clauseFrom(text: string, fewest: number, most: number): string | undefined {
  const ends = [...text.matchAll(CLAUSE_END)].map(({ index }) => index);
  const whole = NEEDS_A_SECOND.test(text) && ends.length > 2 ? ends.slice(1) : ends;
  const isInList = (end: number): boolean => /^, (\S+ ?){1,3}(,| and | or )/.test(text.slice(end));
  const clauses = whole.filter((end) => !isInList(end)).map((end) => unstopped(text.slice(0, end)));
  const clause = clauses.find((each) => lengthOf(each) >= fewest);
  return clause && lengthOf(clause) <= most ? clause : undefined;
}

// Grammar puts its little words in few places, and chance puts them anywhere.
import { sum } from '../../text/counts';
import type { Word } from '../../text/words';
import { partsOf } from '../passages';
import { type EssayRule, ifAtLeast } from './rule';

const setOf = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(' '));
const DETERMINERS = 'the a an my your their our';
const SUBJECTS = 'i we they he she';
const PREPOSITIONS = 'of to with from for at in on into by about';
const VERBS = 'is are was were would should could has had';
const JOINERS = 'and but or because if when';

/** What hardly ever comes next. */
const CLASHES: [Set<string>, Set<string>][] = [
  [
    setOf(DETERMINERS),
    setOf(DETERMINERS, SUBJECTS, PREPOSITIONS, VERBS, JOINERS, 'that this it you be have not'),
  ],
  [setOf(SUBJECTS), setOf(DETERMINERS, SUBJECTS, PREPOSITIONS, 'that this it you because if when')],
  [setOf('of to with from at into'), setOf(SUBJECTS, VERBS, 'of with from')],
  [setOf(JOINERS), setOf('and but or of')],
  [
    setOf('would should could can will'),
    setOf('is are was were has had of to with from would should could can will'),
  ],
];
const PART_WORDS = 90;
const FEWEST_CLASHES = 5;
/** Of those that chance would give. A learner's errors stay far below it. */
const LIKE_CHANCE = 0.5;

function isJumbled(words: Word[]): boolean {
  const count = (among: Set<string>): number => words.filter(({ text }) => among.has(text)).length;
  const byChance = sum(CLASHES.map(([first, next]) => count(first) * count(next))) / words.length;
  const clashes = words.filter(({ text }, at) =>
    CLASHES.some(([first, next]) => next.has(text) && first.has(words[at - 1]?.text)),
  ).length;
  return clashes >= Math.max(FEWEST_CLASHES, LIKE_CHANCE * byChance);
}

export const shuffledWords: EssayRule = () => (prose) =>
  isJumbled(prose.words)
    ? [prose.words]
    : ifAtLeast(0.4, partsOf(prose.words, PART_WORDS).filter(isJumbled), prose);

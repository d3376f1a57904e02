import { distance } from 'fastest-levenshtein';
import { nameWords } from '../written/writers';

const FEWEST_LETTERS = 3;
/** A name that fits this well is taken for that pupil's. */
const CLEAR_FIT = 0.75;
/** How much better another pupil's name must fit before the bubbled number is doubted. */
const CLEAR_LEAD = 0.25;
/** Any two names share a few letters. */
const CHANCE_FIT = 0.4;

const likeness = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length);

/** From 0 to 1: how much of what was written is in the listed name, in any order. A part of the name fits wholly. */
function fit(written: string[], listed: string[]): number {
  const letters = written.join('');
  if (letters.length < FEWEST_LETTERS || listed.length === 0) return 0;
  const wordFit = (word: string): number =>
    Math.max(
      ...listed.map((other) => (word.length === 1 ? Number(other[0] === word) : likeness(word, other))),
    );
  const byWords = written.reduce((sum, word) => sum + word.length * wordFit(word), 0) / letters.length;
  // The gaps between handwritten words are often missed, or seen where there are none.
  const runs = [listed.join(''), ...listed.flatMap((a) => listed.map((b) => (a === b ? a : a + b)))];
  return Math.max(byWords, ...runs.map((run) => likeness(letters, run)));
}

type NameCheck = (written: string, ownersName: string) => boolean;

/** Every change marks the test again, so the verdicts are kept for as long as the class list stays as it is. */
let latest: { list: string; check: NameCheck } | undefined;

/** Tells whether a written name is clearly another pupil's. One that fits nobody, as a scrawl does, is no evidence. */
export function otherNameFinder(names: string[]): NameCheck {
  const list = names.join('\n');
  if (latest?.list === list) return latest.check;
  const roster = names.map(nameWords);
  const verdicts = new Map<string, boolean>();
  function judge(written: string[], owner: string[]): boolean {
    const needed = Math.max(CLEAR_FIT, fit(written, owner) + CLEAR_LEAD);
    return needed <= 1 && roster.some((listed) => fit(written, listed) >= needed);
  }
  function check(written: string, ownersName: string): boolean {
    const key = `${written}\0${ownersName}`;
    const verdict = verdicts.get(key) ?? judge(nameWords(written), nameWords(ownersName));
    verdicts.set(key, verdict);
    return verdict;
  }
  latest = { list, check };
  return check;
}

/** How strongly the written name speaks for the listed one, from 0 to 1. */
export function nameSupport(written: string, name: string): number {
  return Math.max(0, (fit(nameWords(written), nameWords(name)) - CHANCE_FIT) / (1 - CHANCE_FIT));
}

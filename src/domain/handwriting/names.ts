import { distance } from 'fastest-levenshtein';
import { nameWords } from '../written/writers';

const FEWEST_LETTERS = 3;
/** A name that fits this well is taken for that pupil's. */
const CLEAR_FIT = 0.75;
/** How much better another pupil's name must fit before the bubbled number is doubted. */
const CLEAR_LEAD = 0.25;
const MOST_REMEMBERED = 20_000;

const likeness = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length);

function measureFit(written: string, name: string): number {
  const [said, listed] = [nameWords(written), nameWords(name)];
  const letters = said.join('');
  if (letters.length < FEWEST_LETTERS || listed.length === 0) return 0;
  const wordFit = (word: string): number =>
    Math.max(
      ...listed.map((other) => (word.length === 1 ? Number(other[0] === word) : likeness(word, other))),
    );
  const byWords = said.reduce((sum, word) => sum + word.length * wordFit(word), 0) / letters.length;
  // The gaps between handwritten words are often missed, or seen where there are none.
  const runs = [listed.join(''), ...listed.flatMap((a) => listed.map((b) => (a === b ? a : a + b)))];
  return Math.max(byWords, ...runs.map((run) => likeness(letters, run)));
}

const fits = new Map<string, number>();

/** From 0 to 1: how much of what was written is in the name, in any order. A part of the name fits wholly. */
export function nameFit(written: string, name: string): number {
  const key = `${written}\0${name}`;
  if (fits.size > MOST_REMEMBERED) fits.clear();
  const fit = fits.get(key) ?? measureFit(written, name);
  fits.set(key, fit);
  return fit;
}

/** Whether the name is clearly that of another pupil. One that fits nobody, as a scrawl does, is no evidence. */
export function namesAnother(written: string, owner: { name: string }, pupils: { name: string }[]): boolean {
  const needed = Math.max(CLEAR_FIT, nameFit(written, owner.name) + CLEAR_LEAD);
  return needed <= 1 && pupils.some(({ name }) => nameFit(written, name) >= needed);
}

/** How strongly the written name speaks for a pupil, from 0 to 1. Any two names share a few letters by chance. */
export function nameSupport(written: string, { name }: { name: string }): number {
  return Math.max(0, (nameFit(written, name) - 0.4) / 0.6);
}

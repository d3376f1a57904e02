// How alike two answers are, and so how much a mark for one says about the other.
import crc from 'crc-32';
import { hasFault } from '../../../src/domain/quantities/reasons';
import type { Reading } from '../../../src/domain/written/suggestion';
import { pairsOf } from '../text/counts';
import { isStopWord, stemsOf, type Word } from '../text/words';
import { dot } from '../vectors';
import { detailsOf, wordingOf } from './wording';

/** An answer, ready to be compared. */
export interface Point {
  reading: Reading;
  prior: number;
  wording: string;
  details: string;
  /** The distinct stems that carry the meaning, in order. */
  stems: string[];
  /** Sorted hashes of the distinct n-grams. */
  terms: Int32Array;
  phrases: Int32Array;
  letters: Int32Array;
}

const hashed = (grams: string[]): Int32Array =>
  Int32Array.from(new Set(grams.map((gram) => crc.str(gram)))).sort();
const LETTER_RUN = 4;

export function pointOf(reading: Reading, words: Word[], prior: number): Point {
  const content = words.filter(({ text }) => !isStopWord(text));
  const runsIn = ({ text }: Word): string[] =>
    Array.from({ length: Math.max(1, text.length + 3 - LETTER_RUN) }, (_, at) =>
      ` ${text} `.slice(at, at + LETTER_RUN),
    );
  const text = reading.restated ?? reading.text;
  // Letter case and punctuation can be all that parts a wrong quantity from the right one: 5 Mg, 5 mg.
  const fault = hasFault(reading.evidence.quantities) ? JSON.stringify(reading.evidence.quantities) : '';
  return {
    reading,
    prior,
    wording: wordingOf(text) + fault,
    details: detailsOf(text, words) + fault,
    stems: [...new Set(stemsOf(content))],
    terms: hashed(stemsOf(content)),
    phrases: hashed(pairsOf(['', ...stemsOf(words), ''])),
    letters: hashed(words.flatMap(runsIn)),
  };
}

/** The cosine of two sets. */
export function overlap(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let left = 0, right = 0; left < a.length && right < b.length; ) {
    const [x, y] = [a[left], b[right]];
    shared += Number(x === y);
    left += Number(x <= y);
    right += Number(x >= y);
  }
  return shared / (Math.sqrt(a.length * b.length) || 1);
}

const vectorGap = (name: string) => (a: Point, b: Point) => {
  const [left, right] = [a.reading.vectors[name], b.reading.vectors[name]];
  return left && right ? 1 - dot(left, right) : Infinity;
};
const featureGap = (name: string) => (a: Point, b: Point) =>
  ((a.reading.features[name] ?? 0) - (b.reading.features[name] ?? 0)) ** 2;

/** Squared distances, each 0 between an answer and itself. */
export const GAPS: Record<string, (a: Point, b: Point) => number> = {
  question: () => 0,
  prior: (a, b) => (a.prior - b.prior) ** 2,
  length: featureGap('lexical.words'),
  keywords: featureGap('keywords.tf-idf'),
  terms: (a, b) => 1 - overlap(a.terms, b.terms),
  phrases: (a, b) => 1 - overlap(a.phrases, b.phrases),
  letters: (a, b) => 1 - overlap(a.letters, b.letters),
  gist: vectorGap('gist'),
  minilm: vectorGap('minilm'),
  tuned: vectorGap('tuned'),
};

/** Each gap's share of the prior's unit variance, and how fast that falls with the gap. The rest is chance. */
export type KernelWeights = Record<string, { share: number; decay: number }>;
export type Kernel = (a: Point, b: Point) => number;

export function kernelOf(weights: KernelWeights, gaps = GAPS): Kernel {
  const parts = Object.entries(weights).map(([name, weight]) => ({ gap: gaps[name], ...weight }));
  return (a, b) => {
    let total = 0;
    for (const { gap, share, decay } of parts) total += share * Math.exp(-decay * gap(a, b));
    return total;
  };
}

/** From 0 to 1, for showing and grouping. */
export function likeness(a: Point, b: Point): number {
  const spelling = overlap(a.letters, b.letters);
  const meaning = 1 - GAPS.minilm(a, b);
  return Number.isFinite(meaning) ? (spelling + 2 * meaning) / 3 : spelling;
}

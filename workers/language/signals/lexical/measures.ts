import { distance } from 'fastest-levenshtein';
import type { WordMeasure } from '../../../../src/domain/written/methods';
import { sum, tally } from '../../text/counts';
import { rarity } from '../../text/vocabulary';
import { contentWords, stemsOf, type Word } from '../../text/words';

/** A text in the forms that the measures compare, so that a model answer is prepared once. */
export interface Profile {
  letters: string;
  stems: Set<string>;
  weights: Map<string, number>;
}

export function profileOf(words: Word[]): Profile {
  const counts = tally(words, (word) => word.stem);
  const rarities = tally(words, (word) => word.stem, rarity);
  return {
    letters: words.map((word) => word.text).join(' '),
    stems: new Set(stemsOf(contentWords(words))),
    weights: new Map(
      [...counts].map(([stem, count]) => [stem, ((1 + Math.log(count)) * (rarities.get(stem) ?? 0)) / count]),
    ),
  };
}

export function levenshtein(a: Profile, b: Profile): number {
  const longer = Math.max(a.letters.length, b.letters.length);
  return longer > 0 ? 1 - distance(a.letters, b.letters) / longer : 0;
}

export function jaccard(a: Profile, b: Profile): number {
  const shared = [...b.stems].filter((stem) => a.stems.has(stem)).length;
  return shared > 0 ? shared / (a.stems.size + b.stems.size - shared) : 0;
}

const norm = ({ weights }: Profile) => Math.sqrt(sum([...weights.values()].map((weight) => weight ** 2)));

/** The cosine of the two texts' TF-IDF vectors. */
export function tfIdf(a: Profile, b: Profile): number {
  const dot = sum([...a.weights].map(([stem, weight]) => weight * (b.weights.get(stem) ?? 0)));
  return dot > 0 ? Math.min(1, dot / (norm(a) * norm(b))) : 0;
}

export const MEASURES: Record<WordMeasure, (a: Profile, b: Profile) => number> = {
  levenshtein,
  jaccard,
  'tf-idf': tfIdf,
};

/** Each measure under the name `prefix.measure`. */
export function measureAll(prefix: string, answer: Profile, model: Profile): Record<string, number> {
  return Object.fromEntries(
    Object.entries(MEASURES).map(([name, measure]) => [`${prefix}.${name}`, measure(answer, model)]),
  );
}

/** Each feature against whichever model answer suits it best. */
export function highestOfEach(comparisons: Record<string, number>[]): Record<string, number> {
  const highest: Record<string, number> = {};
  for (const [name, value] of comparisons.flatMap(Object.entries)) {
    highest[name] = Math.max(highest[name] ?? 0, value);
  }
  return highest;
}

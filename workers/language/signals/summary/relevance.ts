import type { Summary } from '../../../../src/domain/written/methods';
import { distinct, sum, tally } from '../../text/counts';
import { rarity } from '../../text/vocabulary';
import { contentWords, type Word } from '../../text/words';
import { profileOf, tfIdf } from '../lexical/measures';

export type SummaryMethod = Exclude<Summary, 'none'>;

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
/** BM25L's shift, which keeps a long sentence's matches from counting for nothing. */
const LONG_SHIFT = 0.5;

function bm25(sentences: Word[][], query: Word[], shift: number): number[] {
  const counts = sentences.map((words) => tally(words, (word) => word.stem));
  const meanLength = sum(sentences.map((words) => words.length)) / sentences.length;
  const terms = distinct(contentWords(query), (word) => word.stem).map((word) => {
    const holders = counts.filter((count) => count.has(word.stem)).length;
    const idf = Math.log((sentences.length + 1) / (holders + 0.5));
    return { stem: word.stem, weight: idf * rarity(word) };
  });
  return counts.map((count, index) => {
    const length = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * sentences[index].length) / meanLength;
    return sum(
      terms.map(({ stem, weight }) => {
        const times = count.get(stem);
        const frequency = times ? times / length + shift : 0;
        return (weight * frequency * (SATURATION + 1)) / (frequency + SATURATION);
      }),
    );
  });
}

/** How much each sentence bears on the query. */
export const RELEVANCE: Record<SummaryMethod, (sentences: Word[][], query: Word[]) => number[]> = {
  cosine: (sentences, query) => {
    const wanted = profileOf(query);
    return sentences.map((words) => tfIdf(profileOf(words), wanted));
  },
  bm25: (sentences, query) => bm25(sentences, query, 0),
  bm25l: (sentences, query) => bm25(sentences, query, LONG_SHIFT),
};

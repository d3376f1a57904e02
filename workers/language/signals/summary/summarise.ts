import { type Sentence, sentencesOf } from '../../text/sentences';
import { type Word, wordsOf } from '../../text/words';
import { RELEVANCE, type SummaryMethod } from './relevance';

/** A sentence too long for any summary, as in an answer with no full stops, competes in pieces. */
function piecesOf(sentence: Sentence, maxWords: number): Sentence[] {
  if (sentence.words.length <= maxWords) return [sentence];
  const size = Math.ceil(maxWords / 2);
  return Array.from({ length: Math.ceil(sentence.words.length / size) }, (_, index) => {
    const words = sentence.words.slice(index * size, (index + 1) * size);
    return { words, start: words[0].start, end: words[words.length - 1].end };
  });
}

/** The most relevant sentences that fit in `maxWords`, in the order in which they were written. */
export function bestSentences(
  sentences: Sentence[],
  query: Word[],
  method: SummaryMethod,
  maxWords: number,
): Sentence[] {
  const pieces = sentences.flatMap((sentence) => piecesOf(sentence, Math.max(1, maxWords)));
  const relevance = RELEVANCE[method](
    pieces.map(({ words }) => words),
    query,
  );
  const ranked = [...pieces.keys()].sort((a, b) => relevance[b] - relevance[a]);
  const kept = new Set<number>();
  let room = maxWords;
  for (const index of ranked) {
    if (pieces[index].words.length > room) continue;
    kept.add(index);
    room -= pieces[index].words.length;
  }
  return pieces.filter((_, index) => kept.has(index));
}

/** An answer of up to `maxWords` words is its own summary. */
export function summarise(answer: string, query: string, method: SummaryMethod, maxWords: number): string {
  const words = wordsOf(answer);
  if (words.length <= maxWords) return answer;
  return bestSentences(sentencesOf(answer, words), wordsOf(query), method, maxWords)
    .map(({ start, end }) => answer.slice(start, end).trim())
    .join(' ');
}

// Plain measures of an essay. Their order is that of the fitted weights.
import { share } from '../text/counts';
import { isListed, rarity } from '../text/vocabulary';
import { isStopWord, stemsOf, type Word } from '../text/words';
import type { Prose } from './prose';
import { isSpelledRight } from './slips';

const SUBORDINATING = /^(although|because|since|unless|whereas|while|which|whether|despite|though)$/;
const LINKING =
  /^(however|therefore|furthermore|moreover|additionally|consequently|finally|example|instance|conclusion)$/;
const PERSONAL = /^(i|me|my|you|your)$/;
const VARIETY_WINDOW = 40;

export const isUncommon = (word: Word): boolean => isListed(word.text) && rarity(word) >= 0.9;

/** The share of different words in a stretch of fixed length, so that it does not fall as essays grow. */
function variety(words: Word[]): number {
  const lastSeen = new Map<string, number>();
  return share([...words.entries()], ([at, { text }]) => {
    const isFresh = at - (lastSeen.get(text) ?? -Infinity) > VARIETY_WINDOW;
    lastSeen.set(text, at);
    return isFresh;
  });
}

export function measuresOf({ text, words, sentences, paragraphs }: Prose): Float32Array {
  const rate = (count: number): number => Math.sqrt(count / Math.max(1, words.length));
  const rateOf = (holds: (word: Word) => boolean): number => rate(words.filter(holds).length);
  const signs = (pattern: RegExp): number => rate(text.match(pattern)?.length ?? 0);
  const distinctStems = (some: Word[]): number => Math.log1p(new Set(stemsOf(some)).size);
  return Float32Array.of(
    Math.log1p(words.length),
    Math.sqrt(words.length),
    distinctStems(words),
    distinctStems(words.filter(isUncommon)),
    Math.log1p(sentences.length),
    Math.log1p(Math.min(6, paragraphs.filter((paragraph) => paragraph.length > 1).length)),
    share(
      sentences,
      (sentence) => sentence.words.length > 40,
      (sentence) => sentence.words.length,
    ),
    share(sentences, (sentence) => sentence.words.length < 8),
    variety(words),
    share(words, (word) => isStopWord(word.text)),
    rateOf((word) => word.text.length >= 7),
    rateOf((word) => /^[a-z]+$/.test(text.slice(word.start, word.end)) && !isSpelledRight(word.text)),
    signs(/[.!?]\s+[a-z]| i\b/g),
    rateOf((word) => SUBORDINATING.test(word.text)),
    rateOf((word) => LINKING.test(word.text)),
    rateOf((word) => PERSONAL.test(word.text)),
    signs(/,/g),
    signs(/["“”]/g),
    signs(/ [,.]|[,.][A-Za-z]/g),
  );
}

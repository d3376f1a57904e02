import nlp from 'compromise/two';
import type { KeywordSource } from '../../../../src/domain/written/methods';
import { distinct, sum, tally } from '../../text/counts';
import { isNegation } from '../../text/negation';
import { sentencesOf, splitAtGaps } from '../../text/sentences';
import type { TaskWords } from '../../text/task-words';
import { rarity } from '../../text/vocabulary';
import { isStopWord, stemsOf, type Word, wordsOf } from '../../text/words';

export type Extractor = Exclude<KeywordSource, 'own'>;

interface Candidate {
  words: Word[];
  score: number;
}

const LONGEST_PHRASE = 3;

const stemOf = (word: Word) => word.stem;
const isCandidate = (word: Word) => !isStopWord(word.text) && !isNegation(word);

function byFrequency(words: Word[], weight?: (word: Word) => number): Candidate[] {
  const totals = tally(words, stemOf, weight);
  return words.map((word) => ({ words: [word], score: totals.get(word.stem) ?? 0 }));
}

function nouns(text: string, words: Word[]): Candidate[] {
  const tagged = new Set(stemsOf(wordsOf(nlp(text).match('(#Noun|#Value)').out('array').join(' '))));
  return byFrequency(words.filter((word) => isCandidate(word) && tagged.has(word.stem)));
}

/** RAKE (Rose et al. 2010): phrases between stop words, each word scored by its degree over its frequency. */
function rake(text: string, words: Word[]): Candidate[] {
  const phrases = splitAtGaps(text, words.filter(isCandidate), /[^ -]/).flatMap((run) =>
    run.flatMap((_, at) => (at % LONGEST_PHRASE === 0 ? [run.slice(at, at + LONGEST_PHRASE)] : [])),
  );
  const frequency = tally(phrases.flat(), stemOf);
  const degree = tally(
    phrases.flatMap((phrase) => phrase.flatMap(() => phrase)),
    stemOf,
  );
  return phrases.map((phrase) => ({
    words: phrase,
    score: sum(phrase.map(({ stem }) => (degree.get(stem) ?? 0) / (frequency.get(stem) ?? 1))),
  }));
}

/** YAKE (Campos et al. 2020) for single words: casing, position, frequency, spread and variety of neighbours. */
function yake(text: string, words: Word[]): Candidate[] {
  const sentences = sentencesOf(text, words);
  const uses = sentences.flatMap(({ words: run }, sentence) =>
    run.map((word, at) => ({
      word,
      sentence,
      capital: at > 0 && /\p{Lu}/u.test(text[word.start]),
      sides: [run[at - 1]?.stem, run[at + 1]?.stem],
    })),
  );
  const candidates = words.filter(isCandidate);
  const counts = [...tally(candidates, stemOf).values()];
  const mean = sum(counts) / counts.length;
  const deviation = Math.sqrt(sum(counts.map((count) => (count - mean) ** 2)) / counts.length);
  const most = Math.max(...counts);
  return distinct(candidates, stemOf).map((word) => {
    const own = uses.filter((use) => use.word.stem === word.stem);
    const variety = [0, 1].map((side) => {
      const neighbours = own.map((use) => use.sides[side]).filter(Boolean);
      return new Set(neighbours).size / Math.max(1, neighbours.length);
    });
    const relatedness = 1 + (sum(variety) * own.length) / most;
    const casing = own.filter((use) => use.capital).length / (1 + Math.log(own.length));
    const position = Math.log(Math.log(3 + own[own.length >> 1].sentence));
    const frequency = own.length / (mean + deviation);
    const spread = new Set(own.map((use) => use.sentence)).size / sentences.length;
    return { words: [word], score: (casing + (frequency + spread) / relatedness) / (relatedness * position) };
  });
}

const EXTRACTORS: Record<Extractor, (text: string, words: Word[]) => Candidate[]> = {
  'tf-idf': (_, words) => byFrequency(words.filter(isCandidate), rarity),
  counts: (_, words) => byFrequency(words.filter(isCandidate)),
  nouns,
  rake,
  yake,
};

/** Up to `count` keywords as the text spells them, the best first. Those that the question gives away rank lower. */
export function extractKeywords(
  text: string,
  extractor: Extractor,
  count: number,
  novelty: TaskWords['novelty'],
): string[] {
  const words = wordsOf(text);
  const found = EXTRACTORS[extractor](text, words);
  // A model answer such as "no" or "melts" has no candidate or no noun, and is its own keyword.
  const candidates = found.length > 0 ? found : byFrequency(words, rarity);
  return distinct(candidates, (candidate) => stemsOf(candidate.words).join(' '))
    .map(({ words, score }) => ({ words, score: (score * sum(words.map(novelty))) / words.length }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ words }) => text.slice(words[0].start, words[words.length - 1].end));
}

import type { Match, Span } from '../../../../src/domain/written/suggestion';
import { distinct, share } from '../../text/counts';
import { isNegation, negatedWords } from '../../text/negation';
import type { TaskWords } from '../../text/task-words';
import { contentWords, isStopWord, type Word, wordsOf } from '../../text/words';
import type { Thesaurus } from './synonyms';

/** A keyword or key idea, ready to be looked for. */
export interface Phrase {
  text: string;
  terms: { stems: string[]; weight: number; negated: boolean; isNumber: boolean }[];
}

/** An answer, indexed so that looking for a phrase does not walk through it. */
export interface IndexedAnswer {
  words: Word[];
  places: Map<string, number[]>;
  negated: Set<Word>;
}

/** The weighted share of an idea's words that an answer needs. */
const ENOUGH_OF_AN_IDEA = 0.6;
const MOST_SPANS = 20;

export function phraseOf(text: string, weight: TaskWords['weight'], thesaurus?: Thesaurus): Phrase {
  const words = wordsOf(text);
  const negated = negatedWords(text, words);
  const content = contentWords(words);
  const affirmed = content.filter((word) => !isNegation(word));
  return {
    text,
    terms: distinct(affirmed.length > 0 ? affirmed : content, (word) => word.stem).map((word) => ({
      stems: [...new Set([word.stem, ...(thesaurus?.(word) ?? [])])],
      weight: weight(word),
      negated: negated.has(word),
      isNumber: /^-?\d/.test(word.text),
    })),
  };
}

export function indexAnswer(text: string, words: Word[]): IndexedAnswer {
  const places = new Map<string, number[]>();
  for (const [place, { stem }] of words.entries()) {
    if (!places.get(stem)?.push(place)) places.set(stem, [place]);
  }
  return { words, places, negated: negatedWords(text, words) };
}

/** Matched words with only stop words between them are one span. */
function spansAt(places: number[], words: Word[]): Span[] {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const spans: Span[] = [];
  for (const [index, place] of sorted.entries()) {
    const previous = sorted[index - 1];
    const joins =
      index > 0 &&
      place - previous <= 3 &&
      words.slice(previous + 1, place).every(({ text }) => isStopWord(text));
    if (joins) spans[spans.length - 1].end = words[place].end;
    else spans.push({ start: words[place].start, end: words[place].end });
  }
  return spans.slice(0, MOST_SPANS);
}

const locate = ({ terms }: Phrase, answer: IndexedAnswer) =>
  terms.map((term) => ({ ...term, places: term.stems.flatMap((stem) => answer.places.get(stem) ?? []) }));

/** A keyword of several words is found when all are there, and earns a share when some are. */
export function matchKeyword(keyword: Phrase, answer: IndexedAnswer): { match: Match; credit: number } {
  const terms = locate(keyword, answer);
  const credit = share(
    terms,
    (term) => term.places.length > 0,
    (term) => term.weight,
  );
  const found = credit === 1;
  const spans = found
    ? spansAt(
        terms.flatMap((term) => term.places),
        answer.words,
      )
    : [];
  return { match: { text: keyword.text, found, spans }, credit };
}

/** An idea is found when most of its words and all of its numbers are there, and none is turned round by a negation. */
export function matchIdea(idea: Phrase, answer: IndexedAnswer): Match {
  const terms = locate(idea, answer);
  const present = terms.filter((term) => term.places.length > 0);
  const isDenied = (place: number) => answer.negated.has(answer.words[place]);
  const denial = terms.some((term) => term.negated);
  // A denial may be put either way round: "no light gets in", "light cannot get in".
  const agrees = denial
    ? present.some((term) => term.places.some(isDenied)) ||
      present.some((term) =>
        term.places.some((place) => answer.words.slice(place + 1, place + 3).some(isNegation)),
      )
    : !present.some((term) => term.places.every(isDenied));
  return {
    text: idea.text,
    found:
      agrees &&
      terms.every((term) => !term.isNumber || term.places.length > 0) &&
      share(
        terms,
        (term) => term.places.length > 0,
        (term) => term.weight,
      ) >= ENOUGH_OF_AN_IDEA,
    spans: spansAt(
      present.flatMap((term) => term.places),
      answer.words,
    ),
  };
}

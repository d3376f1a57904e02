// When two texts are the same answer, and the details in which near-equal ones must not differ.
import { isNegation } from '../text/negation';
import { isEnglishWord } from '../text/vocabulary';
import type { Word } from '../text/words';

/** As in "Tt" against "TT", or "mW" against "MW". */
const CASE_MATTERS = /^(?:(\p{L})\1)+$/iu;
const INNER_CAPITAL = /\p{Ll}\p{Lu}/u;
/** As in "CO" against "Co". */
const isSymbol = (token: string): boolean => /^[a-z]{2}$/i.test(token) && !isEnglishWord(token.toLowerCase());
const caseMatters = (token: string): boolean =>
  CASE_MATTERS.test(token) || INNER_CAPITAL.test(token) || isSymbol(token);

/** So that the "El" that opens a sentence is not taken for a symbol. */
const uncapitalised = (text: string): string =>
  text.replace(/(?<=^\s?|[.!?]\s)[A-Z][a-z](?= \p{L}+ \p{L})/gu, (opening) =>
    CASE_MATTERS.test(opening) ? opening : opening.toLowerCase(),
  );
const tokensOf = (text: string): string[] => uncapitalised(text).match(/\p{L}+/gu) ?? [];

/** Equal for texts that differ only in spacing, sentence punctuation, and letter case that means nothing. */
export function wordingOf(text: string): string {
  return uncapitalised(text)
    .normalize('NFC')
    .replace(/[.,;:?"“”](?!\d)|(?<!\d)!(?!=)|(?<=\p{L})['’](?=\p{L}{1,2}\b)/gu, (mark) =>
      /['’]/.test(mark) ? '' : ' ',
    )
    .replace(/\p{L}+/gu, (token) => (caseMatters(token) ? token : token.toLowerCase()))
    .replace(/\s+/g, ' ')
    .trim();
}

const numbersIn = (words: Word[]): string[] =>
  words.map(({ stem }) => stem).filter((stem) => /^-?\d/.test(stem));

/** What models overlook: numbers, signs, one-letter labels, negation and letter case. */
export function detailsOf(text: string, words: Word[]): string {
  const labels = text
    .match(/(?<![\p{L}'’])[b-hj-zB-HJ-Z](?![\p{L}'’])/gu)
    ?.join('')
    .toLowerCase();
  const cased = tokensOf(text).filter(caseMatters);
  const signs = text.match(/[<>=+*/^%≤≥≠×÷]/g);
  return JSON.stringify([numbersIn(words), labels, cased, signs, words.filter(isNegation).length]);
}

/** Whether an answer has another letter case than each of the model answers asks for. */
export function caseChecker(modelAnswers: string[]): (answer: string) => boolean {
  const models = modelAnswers.map(tokensOf);
  return (answer) => {
    const tokens = tokensOf(answer);
    const isMiscased = (wanted: string): boolean =>
      !tokens.includes(wanted) &&
      tokens.some(
        (token) => token.toLowerCase() === wanted.toLowerCase() && [token, wanted].some(caseMatters),
      );
    return models.length > 0 && models.every((model) => model.some(isMiscased));
  };
}

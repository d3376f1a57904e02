import { splitAtGaps } from './sentences';
import type { Word } from './words';

const NEGATION =
  /^(no|not|never|none|nothing|neither|nor|without|cannot|unable|lacks?|lacking|(do|does|did|is|are|was|were|ca|wo|could|would|should|has|have|had|ai|dose|dos)nt)$/;
const CLAUSE_OPENERS = new Set(
  'and but because so since if when while whereas although though which therefore instead until unless then'.split(
    ' ',
  ),
);
/** Among these is the "No" that answers a question and lacks its comma. */
const DENIES_NOTHING = /^(not (only|just)|no (matter|the|an?|it|its|they|he|she|i|you|we|there|this|that))$/;
const CLAUSE_END = /[.,;:!?\n()]/;

export const isNegation = (word: Word): boolean => NEGATION.test(word.text);

/** The words that follow a negation in their clause. */
export function negatedWords(text: string, words: Word[]): Set<Word> {
  const negated = new Set<Word>();
  for (const clause of splitAtGaps(text, words, CLAUSE_END)) {
    let denying = false;
    for (const [index, word] of clause.entries()) {
      if (CLAUSE_OPENERS.has(word.text)) denying = false;
      else if (isNegation(word)) denying = !DENIES_NOTHING.test(`${word.text} ${clause[index + 1]?.text}`);
      else if (denying) negated.add(word);
    }
  }
  return negated;
}

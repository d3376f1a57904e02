import { isNegation } from '../../text/negation';
import { sentencesOf } from '../../text/sentences';
import { wordsOf } from '../../text/words';

const JOINT = /[,;]\s|\s(?:and|but|so|because)\s/i;
/** Each costs a run of the model for each key idea. */
const MOST_CLAUSES = 6;

/** The parts of an answer that can be read alone. What follows a denial cannot: "it needs no light, air or soil". */
export function clausesOf(answer: string): string[] {
  const clauses = sentencesOf(answer, wordsOf(answer)).flatMap(({ start, end }) => {
    const parts = answer.slice(start, end).split(JOINT);
    const denial = parts.findIndex((part) => wordsOf(part).some(isNegation));
    return denial < 0 ? parts : parts.slice(0, denial + 1);
  });
  return clauses.length > 1 ? clauses.slice(0, MOST_CLAUSES) : [];
}

// The model's input. A test holds it to that of training.
import type { Tokenizer } from '../../../runtime/tokenizer';
import { share } from '../../text/counts';

const QUESTION_TOKENS = 128;
const ANSWER_TOKENS = 256;
const REFERENCE_TOKENS = 192;
const SHARED_REFERENCE_TOKENS = 48;
const [CLS, SEP] = [1, 2];

export function questionTokens(pieces: Tokenizer, text: string, context: string): number[] {
  const [question, passage] = [pieces.encode(text), pieces.encode(context)];
  // The start of a long passage is of no use, so it is there whole or not at all.
  const fits = passage.length + question.length <= QUESTION_TOKENS;
  return [CLS, ...(fits ? passage : []), ...question.slice(-QUESTION_TOKENS), SEP];
}

/** The answer, the model answer that shares most with it, and the next ones while they are short. */
export function pairTokens(wholeAnswer: number[], references: number[][]): number[] {
  const answer = wholeAnswer.slice(0, ANSWER_TOKENS);
  const present = new Set(answer);
  const ranked = references
    .map((ids) => ({ ids, shared: share([...new Set(ids)], (id) => present.has(id)) }))
    .sort((a, b) => b.shared - a.shared);
  const joined: number[] = [];
  for (const { ids } of ranked) {
    if (joined.length === 0 || joined.length + ids.length <= SHARED_REFERENCE_TOKENS)
      joined.push(...ids.slice(0, REFERENCE_TOKENS), SEP);
  }
  return [CLS, ...answer, SEP, ...joined];
}

// How doubt about a reading carries into a mark.
import type { WrittenAnswer, WrittenMark } from '../written/answer';
import { doubtOf, lastCorrected } from './writing';

type Answer = Pick<WrittenAnswer, 'text' | 'handwriting'>;

/** In fewer words than this, one misread word may be the whole answer. */
const FEWEST_WORDS_OF_A_LONG_TEXT = 8;

export const isShort = (text: string): boolean =>
  text.trim().split(/\s+/).length < FEWEST_WORDS_OF_A_LONG_TEXT;

export const isUnread = ({ handwriting }: Answer): boolean => handwriting?.legibility === 'unread';

/** Whether there are words to suggest a mark from. */
export function isLegible({ handwriting }: Answer): boolean {
  return handwriting?.legibility !== 'unread' && handwriting?.legibility !== 'unreadable';
}

/** Whether the text is what the pupil wrote: it was typed, surely read, or put right by the teacher. */
export function isVerbatim(answer: Answer): boolean {
  return isLegible(answer) && answer.handwriting?.legibility !== 'unsure';
}

export function trusted<Suggested extends { sure: boolean }>(
  answer: Answer,
  suggestion: Suggested | undefined,
): Suggested | undefined {
  if (!suggestion || !isLegible(answer)) return undefined;
  return isVerbatim(answer) ? suggestion : { ...suggestion, sure: false };
}

/** The teacher marks the handwriting. That mark must not be learned for words that were never written. */
export function teaches(answer: Answer): boolean {
  if (isVerbatim(answer)) return true;
  return (
    isLegible(answer) &&
    !isShort(answer.text) &&
    !answer.handwriting?.pieces.some((piece) => doubtOf(piece) === 'cut-off')
  );
}

/** What a new mark has to remember of its answer. */
export function markedOn({ text, handwriting }: Answer): Pick<WrittenMark, 'text' | 'crops' | 'corrected'> {
  if (!handwriting) return { text };
  return { text, crops: handwriting.pieces.map(({ ids }) => ids[0]), corrected: lastCorrected(handwriting) };
}

import type { Slip } from '../../../src/domain/essays/reading';
import type { Assignment } from '../../../src/domain/essays/workers';
import type { Checker } from '../signals/grammar/checker';
import { errorsIn, knownWords, MOST_CHARACTERS } from '../signals/grammar/errors';
import { proseOf } from './prose';
import { isSpelledRight } from './slips';

/** The checker takes a long essay in parts, each ending with a sentence. */
export async function proofreadWith(
  check: Checker,
  { prompt, source }: Assignment,
  written: string,
): Promise<Slip[]> {
  const known = knownWords([prompt, source]);
  const { text, sentences } = proseOf(written);
  const slips: Slip[] = [];
  for (let from = 0; from < text.length; ) {
    const next = sentences.findLast(({ start }) => start > from && start <= from + MOST_CHARACTERS);
    const to = text.length - from > MOST_CHARACTERS && next ? next.start : from + MOST_CHARACTERS;
    for (const { start, end, message } of await errorsIn(text.slice(from, to), check, known)) {
      const word = text.slice(from + start, from + end).toLowerCase();
      const kind = /^\p{L}+$/u.test(word) && !isSpelledRight(word) ? 'spelling' : 'grammar';
      slips.push({ start: from + start, end: from + end, kind, message });
    }
    from = to;
  }
  return slips;
}

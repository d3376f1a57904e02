import type { Word } from '../../text/words';
import { placesWhere, shinglesOf, stretchesOf } from '../passages';
import { type EssayRule, ifAtLeast } from './rule';

const COPIED_RUN = 5;
const REPEATED_RUN = 8;
/** A thesis that is said again in the conclusion is shorter than this. */
const REPEATED_PASSAGE = 80;
const SHORTEST_REPEAT = 16;

function copiedFrom(original: Word[]): (words: Word[]) => Word[][] {
  const known = new Set(shinglesOf(original, COPIED_RUN));
  return (words) =>
    stretchesOf(
      words,
      placesWhere(shinglesOf(words, COPIED_RUN), (shingle) => known.has(shingle)),
      COPIED_RUN,
    );
}

/** Pupils are asked to quote the source, so more of it is allowed than of the prompt. */
export const copiedPrompt: EssayRule = ({ prompt, source }) => {
  const [fromPrompt, fromEither] = [copiedFrom(prompt), copiedFrom([...prompt, ...source])];
  return (prose) => {
    const ofPrompt = ifAtLeast(0.7, fromPrompt(prose.words), prose);
    return ofPrompt.length > 0 ? ofPrompt : ifAtLeast(0.85, fromEither(prose.words), prose);
  };
};

/** Gives the later copies. */
export const repeated: EssayRule = () => (prose) => {
  const seen = new Set<number>();
  const again = placesWhere(
    shinglesOf(prose.words, REPEATED_RUN),
    (shingle) => seen.has(shingle) || !seen.add(shingle),
  );
  const copies = stretchesOf(prose.words, again, REPEATED_RUN).filter(
    ({ length }) => length >= SHORTEST_REPEAT,
  );
  return copies.some(({ length }) => length >= REPEATED_PASSAGE) ? copies : ifAtLeast(0.35, copies, prose);
};

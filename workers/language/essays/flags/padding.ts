import { share } from '../../text/counts';
import { isStopWord, type Word } from '../../text/words';
import { placesWhere, stretchesOf } from '../passages';
import type { EssayRule } from './rule';

const RUN = 30;
const STRIDE = 3;
const FEWEST_DISTINCT = 9;
const FEWEST_LITTLE_WORDS = 0.06;

/** A few words over and over, or a heap of words with no grammar between them. */
function isFiller(run: Word[]): boolean {
  return (
    new Set(run.map(({ text }) => text)).size < FEWEST_DISTINCT ||
    share(run, ({ text }) => isStopWord(text) || /\d/.test(text)) < FEWEST_LITTLE_WORDS
  );
}

export const padding: EssayRule =
  () =>
  ({ words }) =>
    stretchesOf(
      words,
      placesWhere(words.slice(RUN - 1), (_, at) => at % STRIDE === 0 && isFiller(words.slice(at, at + RUN))),
      RUN,
    );

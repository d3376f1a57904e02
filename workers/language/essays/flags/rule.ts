import type { Word } from '../../text/words';
import type { Prose } from '../prose';
import type { Subject } from '../topic';

/** Prepares the test for one flag. It gives the stretches of words that raise the flag, or none. */
export type EssayRule = (subject: Subject) => (prose: Prose) => Word[][];

/** The stretches, if together they make up that share of the essay. */
export const ifAtLeast = (share: number, stretches: Word[][], { words }: Prose): Word[][] =>
  stretches.flat().length >= share * words.length ? stretches : [];

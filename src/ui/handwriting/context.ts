import { createContext } from 'react';
import type { Piece } from '../../domain/handwriting/writing';

/** What any screen needs to show handwriting. A test's frame supplies it. */
export interface HandwritingSource {
  picture(cropId: string): Promise<Blob | undefined>;
  correct(piece: Piece, text: string): void;
  /** The question on screen is still being read, so its texts are about to change. */
  isChanging: boolean;
}

export const HandwritingContext = createContext<HandwritingSource>({
  picture: async () => undefined,
  correct: () => {},
  isChanging: false,
});

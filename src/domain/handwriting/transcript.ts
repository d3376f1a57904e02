import type { UnusableFile } from '../sheet/reading';
import type { CropDoubt } from './crop';

/** Stands in a transcript for a word that was crossed out. */
export const CROSSED_OUT = '⌧';

/** Why a transcript is not sure, the gravest first. */
export type TranscriptDoubt =
  | CropDoubt
  /** There is ink, but it does not read as writing: a drawing, another script, a scribble. */
  | 'unreadable'
  | 'crossed-out'
  /** Some ink belongs to no line, such as a word put in above one, or a fraction. */
  | 'stray-ink'
  | 'doubtful-words';

/** Offsets into the text, in UTF-16 units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** What the pupil wrote, as it was read. No key or word list has had a say in it. */
export interface Transcript {
  /** One line of writing a line. Empty where nothing was written, or nothing could be read. */
  text: string;
  doubtful: Span[];
  sure: boolean;
  /** Set unless `sure`. */
  doubt?: TranscriptDoubt;
}

export const PAGE_LIMITS = { lines: 80 } as const;

export type PageRefusal = UnusableFile | 'crashed' | 'too-many-lines';

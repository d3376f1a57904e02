import type { Span, TranscriptDoubt } from './transcript';

/** Dark on light, one byte a pixel. */
export interface LineImage {
  data: Uint8Array;
  width: number;
  height: number;
}

export interface WrittenLine {
  image: LineImage;
  /** The length of the pen's path, in letter heights, where it is known. */
  strokes?: number;
}

export interface SplitWriting {
  lines: WrittenLine[];
  doubt?: TranscriptDoubt;
}

/** Confidences run from 0 to 1. */
export interface LineReading {
  text: string;
  words: (Span & { confidence: number; sure: boolean })[];
  confidence: number;
  sure: boolean;
}

export interface HandwritingApi {
  recogniseLine(line: LineImage): Promise<LineReading>;
}

import type { Stamp } from '../record';
import type { Crop, CropDoubt, CropPicture, CropState } from './crop';
import { CROSSED_OUT, type Span, type Transcript, type TranscriptDoubt } from './transcript';

/** A crop without its picture, which is stored apart so that lists stay light. */
export type CropFacts = CropState & Omit<CropPicture, 'bytes' | 'type'>;

/** A photo of ordinary paper. `id` is that of its crop. */
export interface AttachedPhoto {
  id: string;
  fileName: string;
  digest: string;
  crop: CropFacts;
}

export const MOST_ATTACHED_PHOTOS = 20;

/** One box of an answer, or one attached photo. */
export interface Piece {
  /** The crop's id, and then those of the same box on earlier photos of the same paper. */
  ids: string[];
  crop: CropFacts;
  /** Unset for an attached photo. */
  scanId?: string;
  transcript?: Transcript;
  /** The teacher's reading, which no transcript replaces. */
  correction?: { text: string; at: Stamp };
}

/** The least known first. Only the last three have a text to go by. */
const LEGIBILITIES = ['unread', 'unreadable', 'unsure', 'sure', 'blank'] as const;
export type Legibility = (typeof LEGIBILITIES)[number];

/** What an answer looks like on paper. */
export interface Handwriting {
  /** Without the boxes that are surely empty. */
  pieces: Piece[];
  legibility: Legibility;
}

export const cropId = (scanId: string, box: string): string => `${scanId}/${box}`;

export function factsOf({ picture: { bytes: _bytes, type: _type, ...size }, ...state }: Crop): CropFacts {
  return { ...state, ...size };
}

export function withPicture(facts: CropFacts, { bytes, type }: Pick<CropPicture, 'bytes' | 'type'>): Crop {
  const { state, cause, ...picture } = facts as CropFacts & { cause?: CropDoubt };
  return { state, ...(cause && { cause }), picture: { ...picture, bytes, type } } as Crop;
}

export function wordsOf({ correction, transcript }: Piece): string {
  return correction?.text ?? transcript?.text ?? '';
}

export function doubtfulIn({ correction, transcript }: Piece): Span[] {
  return correction ? [] : (transcript?.doubtful ?? []);
}

export function doubtOf({ correction, transcript, crop }: Piece): TranscriptDoubt | undefined {
  if (correction) return undefined;
  if (crop.state === 'unclear') return crop.cause;
  if (!transcript) return undefined;
  // There is ink, so a reading of nothing is no reading.
  if (transcript.text.trim() === '') return 'unreadable';
  return transcript.sure ? undefined : (transcript.doubt ?? 'doubtful-words');
}

export function legibilityOf(piece: Piece): Legibility {
  const { correction, transcript } = piece;
  if (correction) return correction.text.trim() === '' ? 'blank' : 'sure';
  if (!transcript) return 'unread';
  if (transcript.doubt === 'unreadable' || transcript.text.replaceAll(CROSSED_OUT, '').trim() === '')
    return 'unreadable';
  return doubtOf(piece) ? 'unsure' : 'sure';
}

export function handwritingOf(pieces: Piece[]): Handwriting {
  const all = pieces.map(legibilityOf);
  return { pieces, legibility: LEGIBILITIES.find((legibility) => all.includes(legibility)) ?? 'blank' };
}

/**
 * The pieces as one text, each at its own length and one character after the last. Empty until all are read.
 * The end of a line on paper ends no sentence, but it does keep the numbers of a calculation apart.
 */
export function textOf({ pieces, legibility }: Handwriting, keepsLines: boolean): string {
  if (legibility === 'unread') return '';
  const text = pieces.map(wordsOf).join('\n').replaceAll(CROSSED_OUT, ' ');
  return keepsLines ? text : text.replace(/(?<!\n)\n(?=\p{L})/gu, ' ');
}

/** Where each piece stands in the answer's text, and its words that may be misread. */
export function placed({ pieces }: Handwriting): (Span & { piece: Piece; doubtful: Span[] })[] {
  let end = -1;
  return pieces.map((piece) => {
    const start = end + 1;
    end = start + wordsOf(piece).length;
    const doubtful = doubtfulIn(piece).map((span) => ({ start: start + span.start, end: start + span.end }));
    return { piece, start, end, doubtful };
  });
}

export function lastCorrected({ pieces }: Handwriting): Stamp | undefined {
  return pieces
    .flatMap(({ correction }) => correction?.at ?? [])
    .sort()
    .at(-1);
}

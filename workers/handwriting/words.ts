// Word pieces and their chances to a line's reading.
import { ByteLevelDecoder } from '@huggingface/tokenizers';
import { CROSSED_OUT } from '../../src/domain/handwriting/transcript';
import type { LineReading } from '../../src/domain/handwriting/workers';

export interface Piece {
  /** As the vocabulary spells it. Empty for the end of the line. */
  token: string;
  chance: number;
}

/** Chosen on validation lines. One wrong digit changes a mark, where one wrong letter seldom does. */
const SURE_FROM = { word: 0.8, number: 0.95 };
const SPACE = 'Ġ';

const bytes = new ByteLevelDecoder({ type: 'ByteLevel', trim_offsets: false });

function byWord(pieces: Piece[]): Piece[][] {
  const words: Piece[][] = [];
  for (const piece of pieces) {
    if (piece.token.startsWith(SPACE) || words.length === 0) words.push([]);
    words.at(-1)?.push(piece);
  }
  return words;
}

const chanceOf = (pieces: Piece[]): number => pieces.reduce((product, { chance }) => product * chance, 1);

/** `parts` are the stretches of one line, each with the piece that ended it. */
export function readingOf(parts: Piece[][]): LineReading {
  let text = '';
  let sure = true;
  const words: LineReading['words'] = [];
  for (const pieces of parts.flatMap(byWord)) {
    const written = bytes.convert_tokens_to_string(pieces.map(({ token }) => token)).trim();
    const word = written === '#' ? CROSSED_OUT : written.replaceAll('\ufffd', '?');
    const confidence = chanceOf(pieces);
    const isSure =
      confidence >= SURE_FROM[/\d/.test(word) ? 'number' : 'word'] && !written.includes('\ufffd');
    sure &&= isSure;
    if (word === '') continue;
    if (text !== '') text += ' ';
    words.push({ start: text.length, end: text.length + word.length, confidence, sure: isSure });
    text += word;
  }
  return { text, words, confidence: chanceOf(parts.flat()), sure };
}

// Word pieces and their chances to a line's reading.
import { ByteLevelDecoder } from '@huggingface/tokenizers';
import { product } from 'simple-statistics';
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
const HALF_A_CHARACTER = '\ufffd';

const bytes = new ByteLevelDecoder({ type: 'ByteLevel', trim_offsets: false });

function byWord(pieces: Piece[]): Piece[][] {
  const words: Piece[][] = [];
  for (const piece of pieces) {
    if (piece.token.startsWith(SPACE) || words.length === 0) words.push([]);
    words.at(-1)?.push(piece);
  }
  return words;
}

export interface Word {
  text: string;
  confidence: number;
}

const isSure = ({ text, confidence }: Word): boolean =>
  confidence >= SURE_FROM[/\d/.test(text) ? 'number' : 'word'];

export function lineOf(all: Word[]): LineReading {
  let text = '';
  const words: LineReading['words'] = [];
  for (const word of all.filter((each) => each.text !== '')) {
    if (text !== '') text += ' ';
    words.push({
      start: text.length,
      end: text.length + word.text.length,
      confidence: word.confidence,
      sure: isSure(word),
    });
    text += word.text;
  }
  return {
    text,
    words,
    confidence: product(all.map(({ confidence }) => confidence)),
    sure: all.every(isSure),
  };
}

function wordOf(pieces: Piece[]): Word {
  const written = bytes.convert_tokens_to_string(pieces.map(({ token }) => token)).trim();
  if (written.includes(HALF_A_CHARACTER)) return { text: written.replace(/\ufffd+/g, '?'), confidence: 0 };
  return {
    text: written === '#' ? CROSSED_OUT : written,
    confidence: product(pieces.map(({ chance }) => chance)),
  };
}

/** `parts` are the stretches of one line, each with the piece that ended it. */
export const readingOf = (parts: Piece[][]): LineReading => lineOf(parts.flatMap(byWord).map(wordOf));

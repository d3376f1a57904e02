// The speller's reading of a short line, set against the recogniser's.
import layout from '../../models/handwriting/layout.json' with { type: 'json' };
import type { LineReading } from '../../src/domain/handwriting/workers';
import type { Values } from '../runtime/onnx';
import { lineOf, type Word } from './words';

const BLANK = 0;
const CHARACTERS = ['', ...layout.alphabet];
/** Below this, a reading with no digit may yet be a number, as "fo." for "60.". */
const SETTLED_AS_WORDS = 0.6;
/** Where the readers differ, neither is believed more than this. */
const DISPUTED = 0.5;

export interface Spelling {
  text: string;
  chance: number;
}

/** CTC's forward algorithm: the chance of all the ways in which the frames give these classes. */
function chanceOf(frames: Float32Array[], classes: number[]): number {
  const path = [BLANK, ...classes.flatMap((each) => [each, BLANK])];
  let reached: number[] = path.map((_, at) => (at === 0 ? 1 : 0));
  for (const frame of frames) {
    const before = reached;
    reached = path.map((each, at) => {
      const skipped = each !== BLANK && each !== path[at - 2] ? (before[at - 2] ?? 0) : 0;
      return (before[at] + (before[at - 1] ?? 0) + skipped) * Math.exp(frame[each]);
    });
  }
  return reached.slice(-2).reduce((sum, chance) => sum + chance);
}

/** `scores` are log-probabilities, a row for each frame. */
export function spellingOf({ data, dims: [count, width] }: Values<Float32Array>): Spelling {
  const frames = Array.from({ length: count }, (_, at) => data.subarray(at * width, (at + 1) * width));
  const classes = frames
    .map((frame) => frame.indexOf(Math.max(...frame)))
    .filter((each, at, all) => each !== BLANK && each !== all[at - 1]);
  return {
    text: classes
      .map((each) => CHARACTERS[each])
      .join('')
      .trim(),
    chance: chanceOf(frames, classes),
  };
}

const hasDigit = (text: string): boolean => /\d/.test(text);
/** Only between digits does a space change the meaning. */
const closedUp = (text: string): string => text.replace(/(?<!\d) | (?!\d)/g, '');
const wordsOf = (text: string, confidence: number): Word[] =>
  text.split(/ +/).map((word) => ({ text: word, confidence }));

/** A number that two unlike readers agree on is surer than either is. One that they differ on is never sure. */
export function crossChecked(read: LineReading, spelt: Spelling): LineReading {
  const isNumber = hasDigit(read.text) || (hasDigit(spelt.text) && read.confidence < SETTLED_AS_WORDS);
  if (!isNumber) return read;
  if (closedUp(read.text) === closedUp(spelt.text))
    return lineOf(wordsOf(read.text, 1 - (1 - read.confidence) * (1 - spelt.chance)));
  const isProse = /\p{L}{4}/u.test(read.text) && read.confidence > spelt.chance;
  if (isProse) return read;
  const [text, chance] =
    spelt.chance > read.confidence ? [spelt.text, spelt.chance] : [read.text, read.confidence];
  return lineOf(wordsOf(text, Math.min(DISPUTED, chance)));
}

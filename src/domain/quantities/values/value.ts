// One number, in any of the ways that pupils write it.
import type { Notation } from '../notation';
import { after, afterSpaces, matchAt, readPower, tidy } from '../scan';
import { readNumeral, type Value } from './numeral';
import { readSpoken } from './spoken';

const VULGAR = /[¼-¾⅐-⅞]/y;
const BEFORE_PART = /(?: and | {1,2}|-)?/y;
const PROPER_FRACTION = /(\d{1,2})\/(\d{1,3})(?![\d/]|[.,]\d)/y;
const SLASH = / ?\/ ?(?=\d)/y;
const E_NOTATION = /(?:[eE]| [eE](?=[-−–+]?\d))([-−–+]?)(\d{1,3})(?!\d|[.,]\d)/y;
const TIMES_TEN = / {0,2}(?:[x×X*·.]|times|\\times) {0,2}(?:10|ten)/y;
const FLAT_POWER = /(?: ?([-−–]) ?|\+)(\d{1,2})(?!\d|[.,]\d)/y;
const POWER_IN_WORDS = / (?:raised )?to the (?:power (?:of )?)?/y;
const NEGATIVE = /[-−–]|minus |negative /y;
const ORDINAL_ENDING = /(?:st|nd|rd|th)(?: power)?/y;
const ROOT = /(?:√|sqrt) ?(?:\((\d+(?:\.\d+)?)\)|(\d+(?:\.\d+)?))/y;
const PI = /π|pi\b/y;
const CHINESE_PARTS = /分之/y;

type Power = NonNullable<ReturnType<typeof readPower>>;

function readPart(text: string, at: number): Value | null {
  if (matchAt(VULGAR, text, at)) {
    const [above, below] = text[at].normalize('NFKC').split('⁄').map(Number);
    return { value: above / below, step: 0, end: at + 1 };
  }
  const [written, above, below] = matchAt(PROPER_FRACTION, text, at) ?? [];
  if (!written || Number(above) >= Number(below)) return null;
  return { value: Number(above) / Number(below), step: 0, end: at + written.length };
}

function readConstant(text: string, at: number): Value | null {
  const root = matchAt(ROOT, text, at);
  if (root) return { value: Math.sqrt(Number(root[1] ?? root[2])), step: 0, end: at + root[0].length };
  const end = after(PI, text, at);
  return end ? { value: Math.PI, step: 0, end } : null;
}

function powerInWords(text: string, at: number, notation: Notation): Power | null {
  const start = after(POWER_IN_WORDS, text, at);
  if (!start) return null;
  const unsigned = after(NEGATIVE, text, start);
  const power = readSpoken(text, unsigned ?? start, notation);
  return (
    power && {
      power: power.value * (unsigned ? -1 : 1),
      end: after(ORDINAL_ENDING, text, power.end) ?? power.end,
    }
  );
}

function signedPower(pattern: RegExp, text: string, at: number): Power | null {
  const found = matchAt(pattern, text, at);
  return (
    found && { power: Number(found[2]) * (/[-−–]/.test(found[1] ?? '') ? -1 : 1), end: at + found[0].length }
  );
}

/** The "× 10⁸" or "e8" after a number. */
export function readPowerOfTen(text: string, at: number, notation: Notation): Power | null {
  const ten = after(TIMES_TEN, text, at);
  if (!ten) return signedPower(E_NOTATION, text, at);
  return readPower(text, ten) ?? signedPower(FLAT_POWER, text, ten) ?? powerInWords(text, ten, notation);
}

function withFraction(text: string, number: Value, notation: Notation): Value {
  const isWholeInDigits = number.step === 1 && /\d/.test(text[number.end - 1]);
  const part = isWholeInDigits && readPart(text, after(BEFORE_PART, text, number.end) ?? number.end);
  if (part) return { ...part, value: number.value + part.value };
  const named = after(CHINESE_PARTS, text, number.end);
  const above = named && readSpoken(text, named, notation);
  if (above) return { value: above.value / number.value, step: 0, end: above.end };
  const slash = after(SLASH, text, number.end);
  const below = slash && readNumeral(text, slash, notation.decimal);
  // A power binds more tightly than the slash, so that is working and no fraction.
  if (!below || readPower(text, below.end)) return number;
  return { value: number.value / below.value, step: 0, end: below.end };
}

function withPower(text: string, number: Value, notation: Notation): Value {
  const ofTen = readPowerOfTen(text, number.end, notation);
  if (ofTen)
    return { value: number.value * 10 ** ofTen.power, step: number.step * 10 ** ofTen.power, end: ofTen.end };
  const lostRaising =
    number.value === 10 && text[number.end] === '−' && signedPower(FLAT_POWER, text, number.end);
  const own = readPower(text, number.end) ?? powerInWords(text, number.end, notation) ?? lostRaising;
  return own ? { value: number.value ** own.power, step: 0, end: own.end } : number;
}

/** Without its sign. The value is not finite for such as 1/0. */
export function readValue(text: string, at: number, notation: Notation): Value | null {
  const first = readSpoken(text, at, notation) ?? readPart(text, at) ?? readConstant(text, at);
  if (!first) return null;
  let number = withPower(text, withFraction(text, first, notation), notation);
  const constant = readConstant(text, afterSpaces(text, number.end));
  if (constant) number = withFraction(text, { ...constant, value: number.value * constant.value }, notation);
  return { ...number, value: tidy(number.value) };
}

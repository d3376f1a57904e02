import { stem } from 'porter2';
import type { Span } from '../../../src/domain/written/suggestion';
import { isStopWord } from './stop-words';

export { isStopWord };

export interface Word extends Span {
  /** In lower case, without accents or apostrophes. */
  text: string;
  stem: string;
}

// A number keeps its sign and its decimals. The length is bounded because Intl.Segmenter is quadratic in V8.
const WORD =
  /(?:(?<![\p{L}\p{N})\-−])[-−](?=\d))?(?:[\p{L}\p{M}\p{N}]|(?<=\p{L})['’`´](?=\p{L})|(?<=\d)[.,](?=\d)){1,200}/gu;
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NUMBER_NAMES = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

export function fold(text: string): string {
  return text
    .replace(/['’`´]/g, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('−', '-')
    .toLowerCase();
}

/** So that "vapour" and "vapor", or "fertilise" and "fertilize", have one stem. */
export function americanised(text: string): string {
  return text
    .replace(/(?<=...)our(?=(s|ed|ing|ful|less|able|ite|ites|hood)?$)/, 'or')
    .replace(/(?<=...[iy])s(?=(e|es|ed|er|ers|ing|ation|ations)$)/, 'z')
    .replace(/(?<=..[bt])re(?=s?$)/, 'er')
    .replace('sulph', 'sulf');
}

/** Takes folded text. A number has one stem however it is written: "two", "2" and "2.0". */
export function stemOf(text: string): string {
  if (/^[a-z]+$/.test(text)) {
    const number = NUMBER_NAMES.indexOf(text);
    return number < 0 ? stem(americanised(text)) : String(number);
  }
  const digits = text.replace(/,(?=\d{3}(?!\d))/g, '').replace(',', '.');
  return /^-?\d+\.\d+$/.test(digits) ? digits.replace(/\.?0+$/, '') : digits;
}

function wordAt(written: string, start: number): Word {
  const text = fold(written);
  return { text, stem: stemOf(text), start, end: start + written.length };
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: run, index } of text.matchAll(WORD)) {
    if (UNSPACED_SCRIPT.test(run)) {
      for (const part of segmenter.segment(run)) words.push(wordAt(part.segment, index + part.index));
    } else {
      // "12cm" is "12 cm", but "2H2O" stays whole.
      const amount = /^[-−]?\d[\d.,]*(?=\p{L}+$)/u.exec(run)?.[0] ?? '';
      if (amount) words.push(wordAt(amount, index));
      words.push(wordAt(run.slice(amount.length), index + amount.length));
    }
  }
  return words.filter((word) => word.text !== '');
}

/** The words that carry the meaning. Where none does, as in the answer "A", all of them. */
export function contentWords(words: Word[]): Word[] {
  const content = words.filter((word) => !isStopWord(word.text));
  return content.length > 0 ? content : words;
}

export const stemsOf = (words: Word[]): string[] => words.map((word) => word.stem);

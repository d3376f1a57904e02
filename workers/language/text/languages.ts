import {
  afr,
  deu,
  fra,
  hau,
  ind,
  ita,
  nld,
  pol,
  por,
  ron,
  som,
  sot,
  spa,
  swa,
  tgl,
  tur,
  vie,
  yor,
  zul,
} from 'stopword';
import { fold, isStopWord, type Word } from './words';

/** Whether a folded word is one of a language's little words. */
export type Language = (text: string) => boolean;

export const ENGLISH: Language = isStopWord;

/** Those written in Latin letters. Others are told apart by their script. */
export const LANGUAGES: Language[] = [
  ENGLISH,
  ...[spa, fra, por, deu, ita, nld, afr, ind, swa, tgl, tur, vie, pol, ron, hau, som, sot, yor, zul].map(
    (list) => {
      const words = new Set(list.map(fold));
      return (text: string) => words.has(text);
    },
  ),
];

export const votesFor = (language: Language, words: Word[]): number =>
  words.filter(({ text }) => text.length > 1 && language(text)).length;

/** English, unless another language has more of its little words here. */
export function languageOf(words: Word[]): Language {
  const votes = LANGUAGES.map((language) => votesFor(language, words));
  return LANGUAGES[votes.indexOf(Math.max(...votes))];
}

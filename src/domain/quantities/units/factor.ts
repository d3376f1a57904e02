// One unit with its power: "cm³", "square metres", "s-1", "degrees Celsius".
import type { WordLanguage } from '../notation';
import { after, matchAt, readPower } from '../scan';
import { gluedSymbols, type UnitWord, unitByName, unitBySymbol, unitInAnyCase } from './lexicon';

export interface Factor extends UnitWord {
  /** The word alone, without its power. */
  written: string;
  hasPower: boolean;
  end: number;
}

export interface Place {
  language: WordLanguage;
  isFirst: boolean;
}

const LETTERS = '(?:(?!\\p{sc=Han})[\\p{L}\\p{M}])';
const WORD = new RegExp(`${LETTERS}{1,30}(?!${LETTERS})|''|[%‰°℃℉㎀-㏟'"$€£₹¥₦¢]`, 'uy');
const PHRASE = /[\p{L}\p{M}]{1,12}(?:(?:[ .-]|\. )[\p{L}\p{M}]{1,12}){0,3}(?:\.? ?%)?/uy;
const HAN = /\p{sc=Han}{1,4}/uy;
const DEGREE_SCALE = /[ .]{0,2}(?:de |of )?/y;
const RANKINE = /R\b| [Rr]ankine/y;
const RING = /(?:\^?[oᵒ⁰*']|\^0|[dD]eg(?:rees?)?) ?(?=[CF]\b)/y;
const POWER_BEFORE = /(?:(square|sq\.?|वर्ग)|cubic|cu\.?|घन)[ -]|(sq\.|quadrat|平方)|kubik|立方/iy;
const POWER_AFTER =
  /\.? (?:(squared|square(?! [a-z])|sq|(?:au )?carr[ée]e?s?|(?:al |ao )?[cq]uadrad[oa]s?)|cubed?s?|c[uú]bic[oa]s?)(?!\p{L})/iuy;
const FLAT_POWER = /(?:( ?)([-−–]) ?([1-4])|( ?)([2-4]))(?!\d|[.,/]\d| ?in(?:ch|\W*$))/y;
const COMPOUND_GOES_ON = /[/·⁻²³^]|[-−–]?[1-4](?!\d)|°[CF]/y;
const NEGATIVE_POWER = /⁻|\^[({]?[-−–]| ?[-−–] ?[1-4](?!\d|[.,]\d)/y;

const WORD_AT_START = /^[\p{L}°]+/u;

type Word = UnitWord & Pick<Factor, 'written' | 'end'>;

function longestName(phrase: string, at: number, language: WordLanguage, shorter: RegExp): Word | undefined {
  for (let written = phrase; ; ) {
    const found = unitByName(written, language);
    if (found) return { ...found, written, end: at + written.length };
    const cut = written.replace(shorter, '');
    if (cut === written || cut === '') return undefined;
    written = cut;
  }
}

function readWord(text: string, at: number, { language, isFirst }: Place): Word | undefined {
  const han = language === 'zh' && matchAt(HAN, text, at)?.[0];
  if (han) return longestName(han, at, language, /.$/);
  const ring = after(RING, text, at);
  if (ring) return { terms: [{ symbol: '°', power: 1 }], written: '°', end: ring };
  const written = matchAt(WORD, text, at)?.[0];
  if (!written) return undefined;
  const end = at + written.length;
  const named = longestName(matchAt(PHRASE, text, at)?.[0] ?? written, at, language, /[ .-]+[^ .-]+$|%$/);
  if (named && named.end > end) return named;
  const symbol = unitBySymbol(written);
  const glued = (): UnitWord | undefined => {
    const terms = gluedSymbols(written);
    return terms && { terms };
  };
  // In "ms⁻¹" and "kms⁻¹" the s is a second, although "ms" and "kms" are units.
  const splitsFirst =
    ((!symbol || written === 'ms') && matchAt(NEGATIVE_POWER, text, end)) || (written === 'mK' && !isFirst);
  const mayBeGlued = text[at - 1] === '/' || text[at - 1] === '(' || matchAt(COMPOUND_GOES_ON, text, end);
  const found =
    (splitsFirst ? glued() : undefined) ??
    symbol ??
    named ??
    unitInAnyCase(written) ??
    (mayBeGlued && (isFirst || written.length > 1) ? glued() : undefined);
  return found && { ...found, written, end };
}

/** "Degrees" takes in the scale that follows it. */
function withScale(text: string, word: Word, place: Place): Word {
  if (word.terms[0].symbol !== '°') return word;
  const rankine = after(RANKINE, text, word.end);
  if (rankine) return { terms: [{ symbol: '°R', power: 1 }], written: '°R', end: rankine };
  const scale = readWord(text, after(DEGREE_SCALE, text, word.end) ?? word.end, place);
  const letter = scale?.terms.length === 1 && /^°?([CFK])$/.exec(scale.terms[0].symbol)?.[1];
  if (!letter) return { ...word, written: '°' };
  const symbol = letter === 'K' ? letter : `°${letter}`;
  return { terms: [{ symbol, power: 1 }], written: `°${letter}`, end: scale.end };
}

/** A power whose raising was lost, as in "cm3" and "mol dm-3". */
function flatPower(text: string, word: Word, { isFirst }: Place): ReturnType<typeof readPower> {
  const found = matchAt(FLAT_POWER, text, word.end);
  const { symbol } = word.terms[word.terms.length - 1];
  if (!found || /^[%‰°'"]$/.test(word.written)) return null;
  const end = word.end + found[0].length;
  const [isNegative, isSpaced] = [found[2] !== undefined, found[0].includes(' ')];
  const isAlone = isFirst && word.terms.length === 1;
  if (isNegative) {
    // "2 m-3 m" is a range or a subtraction.
    if (
      isAlone &&
      text
        .slice(end, end + 16)
        .trimStart()
        .match(WORD_AT_START)?.[0] === word.written
    )
      return null;
    if (isAlone && isSpaced && !/^ −\d$/.test(found[0])) return null;
    return { power: -Number(found[3]), end };
  }
  if (!/^(?:[kcdmµn]?m|M|ft|in|yd|mi)$/.test(symbol) && (isAlone || !/^(?:[sS]|kg|h|C)$/.test(symbol)))
    return null;
  return isSpaced && (isFirst || /^ ?[\p{L}\d]/u.test(text.slice(end, end + 2)))
    ? null
    : { power: Number(found[5]), end };
}

function powerInWords(pattern: RegExp, text: string, at: number): ReturnType<typeof readPower> {
  const found = matchAt(pattern, text, at);
  return found && { power: found[1] || found[2] ? 2 : 3, end: at + found[0].length };
}

export function readFactor(text: string, at: number, place: Place): Factor | undefined {
  const before = powerInWords(POWER_BEFORE, text, at);
  const plain = readWord(text, before?.end ?? at, place);
  if (!plain) return undefined;
  const word = withScale(text, plain, place);
  const behind =
    readPower(text, word.end) ?? flatPower(text, word, place) ?? powerInWords(POWER_AFTER, text, word.end);
  const power = (before ?? behind)?.power ?? 1;
  if (power === 0 || Math.abs(power) > 6) return undefined;
  const last = word.terms.length - 1;
  return {
    ...word,
    terms: word.terms.map((term, index) => (index === last ? { ...term, power: term.power * power } : term)),
    hasPower: power !== 1,
    end: behind && !before ? behind.end : word.end,
  };
}

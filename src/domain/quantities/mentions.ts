// Every number in a text, with the unit after it, and what rules can tell of whether it is a quantity.
import type { Notation } from './notation';
import { after, afterSpaces, folded, leadUpTo, matchAt } from './scan';
import { readUnit, type WrittenUnit } from './units/read';
import { unitOf } from './units/unit';
import type { Value } from './values/numeral';
import { afterWord, readSpoken } from './values/spoken';
import { readValue } from './values/value';

export interface Mention {
  start: number;
  /** It ends before the unit. */
  number: Value;
  unit?: WrittenUnit;
  /** False for a label, as in "question 3". */
  isQuantity: boolean;
  /** False where the unit is a mere word, as in "5 in the box". */
  unitHolds: boolean;
  /** A dash opens the line, and may be a bullet. */
  hasUnclearSign?: boolean;
}

const START = /\d+|[¼-¾⅐-⅞√π]|(?<![\p{L}\d.,)\]%°])[.,٫](?=\d)|\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;
/** Addresses, dates, times of day and versions. */
const NO_NUMBERS =
  /https?:\/\/\S+|\d{1,3}(?:\.\d{1,3}){3}(?<!(?:\.\d{3}){3})(?![\d,])|\d{1,4}([/.-])\d{1,2}\1\d{1,4}(?!\d|\/\d)(?:\.\d+)*|\d{1,2}:\d\d(?::\d\d)?(?= ?[ap]\.?m\b)/y;
const INSIDE_NAME = /(?:(?!\p{sc=Han})[\p{L}\p{M}_^])$/u;
const TIMES_SIGN = /(?:\d[\p{L}²³]{0,3} ?| )[xX]$/u;
const MONEY_BEFORE = /(?:[$€£₹¥₦]|\b(?:Rs|rs|Ksh|KSh|USD|EUR|GBP|INR)\.?) ?(?=[-−]?$)/;
const SIGN = /(?<![\p{L}\d)\]%°²³¹+/.-]|\d )[-−–]$|(?<=\p{sc=Han})[-−]$|(?<=\d [^\d]*[-–])[-−]$/u;
const SPACED_SIGN = /(?:(?<=(?:^|\n|[=(≈]|\b(?:is|was|of|to|at|be)) *)[-−–]|(?<=(?:[\p{L}]{3}|:) +)−) $/u;
const WORD_BEFORE = /(?:\p{sc=Han}|[\p{L}\p{M}]+ )$/u;
const LABEL =
  /(?:\b(?:questions?|q|no|nos|fig|figs|figures?|tables?|eq|eqs|equations?|sections?|chapters?|pages?|pp?|parts?|steps?|items?|exercises?|problems?|examples?|options?|trials?|experiments?|samples?|bulbs?|terminals?|switch|circuits?|diagrams?|class|grade|room|phase|stage|type|model|version|ref|paragraph|lesson|unit|beaker|tube)\.? ?\(?|#|\[)$/i;
const HYPHENATED_NAME = /\p{L}-$/u;
const LIST_MARK = /[.)] +(?=\S)/y;
const ORDINAL = /(?:st|nd|rd|th)\b/y;
const PRONOUN_BEFORE =
  /\b(?:the|this|that|no|each|which|any|every|other|another|some|first|second|last|\w+er) $/i;
const PRONOUN_AFTER = / (?:of|another|side|way|can|could|should|would|must|that|which|is|has)\b/iy;
const YEAR_LEAD = /(?:\b(?:in|since|al\.?,?|[A-Z][a-z]+,?) \(?|\()$/;
const BEFORE_UNIT = /(?: of)? an? (?=\p{L}{3})| (?:of |de |d')|-(?=\p{L})| {0,3}/uy;
const ONE_UNIT = /an? (?=\p{L}{3})/iuy;
const AND_A_HALF = / (?:and a half|y medi[oa]|et demie?|e mei[oa])\b|半/y;
const BELOW_ZERO = / below (?:zero|0)\b/y;
const AFTER_INCH =
  /\.? ?(?:$|[^\p{L}\d ]|(?:long|wide|tall|high|deep|thick|across|in|of|by|x|and|or|to|is|from)\b)/uy;
const AFTER_ELEMENT = /[\d₀-₉]|[ -](?:atom|ion|molecule)s?\b/y;
const FEET_BEFORE = /\d ?(?:ft\.?|feet|foot|') ?\d\d?(?:\.\d+)? ?$/;
const MONEY_SCALES: Record<string, number> = { k: 1e3, K: 1e3, m: 1e6, M: 1e6, B: 1e9, bn: 1e9 };
const MONEY_SCALE = /(?:[kKmMB]|bn)\b/y;
const WEATHER = /temp|warm|cold|hot\b|cool|boil|freez|melt|heat|weather|thermo|fever|°/i;

function signBefore(text: string, start: number, notation: Notation): Partial<Mention> | undefined {
  const lead = leadUpTo(text, start);
  const sign = SIGN.exec(lead) ?? SPACED_SIGN.exec(lead);
  if (sign) {
    const hasUnclearSign = /(?:^|\n) *[-–] $|\p{L} ?:-$/u.test(lead);
    return { start: start - sign[0].length, hasUnclearSign };
  }
  const word = WORD_BEFORE.exec(lead)?.[0];
  if (!word || !afterWord('minus', text, start - word.length, notation)) return undefined;
  return /\d\S* $/.test(lead.slice(0, -word.length)) ? undefined : { start: start - word.length };
}

function isQuantity(text: string, { start, number }: Mention): boolean {
  const [lead, written] = [leadUpTo(text, start), text.slice(start, number.end)];
  if (/^(?:one|half|quarter)$/i.test(written))
    return (
      !PRONOUN_BEFORE.test(lead) && !(/^one$/i.test(written) && matchAt(PRONOUN_AFTER, text, number.end))
    );
  if (LABEL.test(lead) || HYPHENATED_NAME.test(lead) || matchAt(ORDINAL, text, number.end)) return false;
  if (/^\d\d?$/.test(written) && /(?:^|\n) *\(?$/.test(lead) && matchAt(LIST_MARK, text, number.end))
    return false;
  return !(isYear(written) && YEAR_LEAD.test(lead));
}

const isYear = (written: string): boolean => /^(?:1\d|20)\d\d$/.test(written);

/** A year is no quantity, but a wrong one is as wrong in an answer. */
export function withYears(text: string, mentions: Mention[]): Mention[] {
  return mentions.map((mention) =>
    isYear(folded(text.slice(mention.start, mention.number.end)))
      ? { ...mention, isQuantity: true }
      : mention,
  );
}

function unitHolds(text: string, { start, number }: Mention, unit: WrittenUnit): boolean {
  if (!unit.isWeak) return true;
  const written = text.slice(number.end, unit.end).trim();
  if (LABEL.test(leadUpTo(text, start)) || /^'s/.test(text.slice(unit.end - 1, unit.end + 1))) return false;
  if (/^[A-Z]/.test(written) && matchAt(AFTER_ELEMENT, text, unit.end)) return false;
  if (written === 'in') return matchAt(AFTER_INCH, text, unit.end) !== null;
  if (/^['"]/.test(written))
    return text[number.end] !== ' ' && !/['"]\S*$/.test(leadUpTo(text, start).replace(/\d'/g, ''));
  if (written === 'a') return /^ ?(?:$|[.,;)])/.test(text.slice(unit.end, unit.end + 2));
  if (written === 's')
    return !(text[number.end] === 's' && /^(?:19|20)\d0$/.test(text.slice(start, number.end)));
  return !/^(?:st|pm)$/.test(written) || (written === 'pm' ? number.value > 12 : text[number.end] === ' ');
}

function unitAfter(text: string, number: Value, { language }: Notation): WrittenUnit | undefined {
  // As in "six (6) years".
  const isBracketed = text[number.end] === ')' && /[a-z] \(\d+$/.test(leadUpTo(text, number.end));
  const near = afterSpaces(text, number.end + Number(isBracketed));
  const far = after(BEFORE_UNIT, text, number.end) ?? near;
  // "Half a litre" is a volume, but "5 a day" and "3 of m" are none.
  const mayLink = text[number.end] === '-' || number.value < 1 || number.value >= 1e6;
  const linked = far > near && mayLink ? readUnit(text, far, language) : undefined;
  const found =
    linked && (text[number.end] === '-' || !linked.isWeak || /second$/.test(text.slice(far, linked.end)))
      ? linked
      : readUnit(text, near, language);
  if (found?.unit.symbol === 'in' && FEET_BEFORE.test(leadUpTo(text, near)))
    return { ...found, isWeak: false };
  const scale = found?.others.find(({ unit, isGuess }) => unit.offset > 0 && !isGuess);
  if (!found || !scale || !WEATHER.test(text.slice(Math.max(0, near - 80), near + 80))) return found;
  return { ...found, unit: scale.unit, others: [{ unit: found.unit, isGuess: false }] };
}

function withMoney(text: string, mention: Mention, { language }: Notation): Mention {
  const money = MONEY_BEFORE.exec(leadUpTo(text, mention.start));
  if (!money || (mention.unit && !mention.unit.isWeak)) return mention;
  const start = mention.start - (money.input.length - money.index);
  const unit = readUnit(money[0].replace(/^rs/, 'Rs'), 0, language);
  if (!unit) return mention;
  const { value, step, end } = mention.number;
  const letters = matchAt(MONEY_SCALE, text, end)?.[0] ?? '';
  const scale = MONEY_SCALES[letters] ?? 1;
  const number = { value: value * scale, step: step * scale, end: end + letters.length };
  return { ...mention, start, number, unit: { ...unit, isWeak: false, end: number.end } };
}

/** "An hour and a half" and "a litre" have no number of their own. */
function articleAsOne(text: string, start: number, notation: Notation): Value | null {
  const at = notation.language === 'en' ? after(ONE_UNIT, text, start) : undefined;
  const unit = at ? readUnit(text, at, 'en') : undefined;
  if (!at || !unit) return null;
  const standsAlone = start === 0 && /^\W?$/.test(text.slice(unit.end, unit.end + 2));
  const counts =
    standsAlone ||
    matchAt(AND_A_HALF, text, unit.end) ||
    /\b(?:is|takes?|about|for) $/.test(leadUpTo(text, start));
  return counts && (standsAlone || !unit.isWeak) ? { value: 1, step: 1, end: at - 1 } : null;
}

/** Chinese puts "per cent" before the number. */
function chinesePercent(text: string, start: number, notation: Notation): Mention | undefined {
  const number = /^[百佰]分之/.test(text.slice(start, start + 3)) && readSpoken(text, start + 3, notation);
  if (!number) return undefined;
  const unit = {
    unit: unitOf([{ symbol: '%', power: 1 }]),
    others: [],
    isUnclear: false,
    isWeak: false,
    end: number.end,
  };
  return { start, number, unit, isQuantity: true, unitHolds: true };
}

function mentionAt(text: string, start: number, notation: Notation): Mention | undefined {
  const number = readValue(text, start, notation) ?? articleAsOne(text, start, notation);
  if (!number) return undefined;
  let mention: Mention = {
    start,
    number,
    unit: unitAfter(text, number, notation),
    isQuantity: true,
    unitHolds: true,
  };
  const half = mention.unit && after(AND_A_HALF, text, mention.unit.end);
  if (half && mention.unit)
    mention = {
      ...mention,
      number: { ...number, value: number.value + 0.5 },
      unit: { ...mention.unit, end: half },
    };
  const priced = withMoney(text, mention, notation);
  const sign =
    signBefore(text, start, notation) ??
    (priced === mention ? undefined : signBefore(text, priced.start, notation));
  const below = priced.unit?.end && after(BELOW_ZERO, text, priced.unit.end);
  const holds = priced.unit !== undefined && unitHolds(text, priced, priced.unit);
  return {
    ...priced,
    ...sign,
    start:
      Math.min(priced.start, sign?.start ?? start) -
      Number(holds && text[number.end] === ')' && text[start - 1] === '('),
    number: { ...priced.number, value: priced.number.value * (sign || below ? -1 : 1) + 0 },
    unit: below && priced.unit ? { ...priced.unit, end: below } : priced.unit,
    unitHolds: holds,
    isQuantity: holds || isQuantity(text, mention),
  };
}

export function mentionsIn(written: string, notation: Notation): Mention[] {
  const text = folded(written);
  const mentions: Mention[] = [];
  for (let at = 0; ; ) {
    const found = matchAt(START, text, at);
    if (!found) return mentions;
    const start = found.index;
    const skipped = after(NO_NUMBERS, text, start);
    at = skipped ?? start + found[0].length;
    if (skipped) continue;
    const mention = chinesePercent(text, start, notation) ?? mentionAt(text, start, notation);
    if (!mention) continue;
    const [lead, last] = [leadUpTo(text, start), mentions.at(-1)];
    const isNamePart =
      /\d/.test(found[0]) &&
      INSIDE_NAME.test(lead) &&
      !TIMES_SIGN.test(lead) &&
      !MONEY_BEFORE.test(lead) &&
      !/\b(?:is|pH)$/.test(lead) &&
      !(last?.unitHolds && last.unit?.end === start);
    at = mention.unit && mention.unitHolds && !isNamePart ? mention.unit.end : mention.number.end;
    if (!isNamePart && Number.isFinite(mention.number.value)) mentions.push(mention);
  }
}

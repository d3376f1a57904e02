// Joins mentions into quantities: ranges, uncertainties, "1 h 30 min", and lists that share a unit.
import { type Mention, mentionsIn } from './mentions';
import type { Notation } from './notation';
import { afterSpaces, folded, leadUpTo, tidy } from './scan';
import { type Meaning, readUnit } from './units/read';
import { convert, NO_UNIT, type Unit } from './units/unit';
import { readPowerOfTen } from './values/value';

export interface Quantity {
  /** In UTF-16 units, `end` exclusive. */
  start: number;
  end: number;
  /** The middle of a range. */
  value: number;
  /** The place value of the last digit written. 0 for what is exact. */
  step: number;
  unit: Unit;
  others: Meaning[];
  spread?: { kind: 'range' | 'plus-minus'; low: number; high: number };
  doubt?: 'unit' | 'sign';
}

const PLUS_MINUS = /^ ?\(? ?(?:±|\+ ?\/? ?[-−–]|plus or minus) ?$/;
const DASH = /^ ?[-−–~] ?$/;
const UP_TO = /^[ -](?:to|up to|à|a|bis|até|hasta|से)[ -]$|^[到至]$/;
const AND = /^ (?:and|y|et|und|e) $/;
const BETWEEN = /\b(?:between|entre|zwischen) $/i;
const LAST_IN_LIST = /^,? (?:and|or|to) $/;
const CHANGE =
  /\b(?:(?:in|de)creas|reduc|shift|chang|improv|drop|heat|cool|warm|convert|accelerat|declin|rais|ris[ei]|rose|f[ae]ll|went|goes|gr[eo]w)[^.]* from \D{0,8}$/i;
const SUMMED = /^(?:,? ?| and )$/;
const EQUALS_NEXT = /^ ?\)? ?=/;

function quantityOf({ start, number, unit, unitHolds, hasUnclearSign }: Mention): Quantity {
  const held = unitHolds ? unit : undefined;
  return {
    start,
    end: held?.end ?? number.end,
    value: number.value,
    step: number.step,
    unit: held?.unit ?? NO_UNIT,
    others: held?.others ?? [],
    doubt: held?.isUnclear ? 'unit' : hasUnclearSign ? 'sign' : undefined,
  };
}

export const isBare = ({ unit }: Quantity): boolean => unit.symbol === '';

/** The second of two quantities in the first one's unit, and that unit's owner. A bare number takes the other's. */
function inOneUnit(first: Quantity, second: Quantity): { owner: Quantity; a: number; b: number } | undefined {
  if (isBare(first) || first.unit.symbol === '°') return { owner: second, a: first.value, b: second.value };
  if (first.unit.si !== second.unit.si || isBare(second)) return undefined;
  return { owner: first, a: first.value, b: convert(second.value, second.unit, first.unit) };
}

/** "It rose from 20 to 80 °C" tells of two temperatures, and of no range. */
const isChange = (text: string, { start }: Quantity): boolean =>
  CHANGE.test(text.slice(Math.max(0, start - 80), start));

function asRange(text: string, first: Quantity, second: Quantity): Quantity | undefined {
  const gap = text.slice(first.end, second.start);
  const ends = inOneUnit(first, second);
  if (!ends || first.spread) return undefined;
  const { owner, a, b } = ends;
  const isDashed = DASH.test(gap) && a < b && !EQUALS_NEXT.test(text.slice(second.end, second.end + 4));
  if (
    !isDashed &&
    !(UP_TO.test(gap) && a < b && !isChange(text, first)) &&
    !(AND.test(gap) && BETWEEN.test(leadUpTo(text, first.start)))
  )
    return undefined;
  const spread = { kind: 'range' as const, low: Math.min(a, b), high: Math.max(a, b) };
  return { ...owner, start: first.start, end: second.end, value: tidy((a + b) / 2), spread };
}

function asUncertain(text: string, first: Quantity, second: Quantity): Quantity | undefined {
  if (first.spread || !PLUS_MINUS.test(text.slice(first.end, second.start))) return undefined;
  const isRelative = second.unit.symbol === '%' && !isBare(first) && first.unit.symbol !== '%';
  const owner = isBare(first) ? second : first;
  const size = isBare(second) ? 1 : second.unit.factor / owner.unit.factor;
  const by = Math.abs(second.value * (isRelative ? first.value / 100 : size));
  const spread = { kind: 'plus-minus' as const, low: tidy(first.value - by), high: tidy(first.value + by) };
  return { ...owner, start: first.start, end: second.end, value: first.value, step: first.step, spread };
}

function asSum(text: string, first: Quantity, second: Quantity): Quantity | undefined {
  const gap = text.slice(first.end, second.start);
  const { si } = first.unit;
  if (!SUMMED.test(gap) || si !== second.unit.si || !/^(?:m|kg|s|m\^3|[A-Z]{3})$/.test(si) || first.spread)
    return undefined;
  const [part, size] = [
    convert(second.value, second.unit, first.unit),
    second.unit.factor / first.unit.factor,
  ];
  // "2 m, 50 cm" may be two lengths, but "2 hours and 30 minutes" is one time.
  if (
    size >= 1 ||
    part <= 0 ||
    part >= 1 ||
    first.step > 1 ||
    (gap.includes(',') && !/^(?:h|min)$/.test(first.unit.symbol))
  )
    return undefined;
  if (
    Math.abs(first.value / (first.step || Number.NaN)) % 1 > 1e-6 ||
    /[.,]\d/.test(text.slice(first.start, first.end))
  )
    return undefined;
  return {
    ...first,
    end: second.end,
    value: tidy(first.value + (first.value < 0 ? -part : part)),
    step: second.step * size,
  };
}

/** In "(9.8 ± 0.1) × 10² m" the power and the unit stand outside the bracket. */
function withOuterUnit(text: string, quantity: Quantity, notation: Notation): Quantity {
  const { start, end, spread, value, step } = quantity;
  if (!spread || !isBare(quantity) || text[end] !== ')') return quantity;
  const power = readPowerOfTen(text, end + 1, notation);
  const outer = readUnit(text, afterSpaces(text, power?.end ?? end + 1), notation.language);
  if (!power && !outer) return quantity;
  const scaled = (number: number): number => tidy(number * 10 ** (power?.power ?? 0));
  return {
    start: start - Number(text[start - 1] === '('),
    end: outer?.end ?? power?.end ?? end,
    value: scaled(value),
    step: scaled(step),
    unit: outer?.unit ?? NO_UNIT,
    others: outer?.others ?? [],
    spread: { ...spread, low: scaled(spread.low), high: scaled(spread.high) },
  };
}

/** In "2, 5 and 8 cm" all three are lengths. */
function withSharedUnits(text: string, quantities: Quantity[]): Quantity[] {
  const shared = [...quantities];
  for (let index = shared.length - 2; index >= 0; index--) {
    const [item, next] = [shared[index], shared[index + 1]];
    const gap = text.slice(item.end, next.start);
    const isListed = LAST_IN_LIST.test(gap) || (gap === ', ' && next !== quantities[index + 1]);
    const isResult = /= ?$/.test(leadUpTo(text, item.start)) && !gap.includes('or');
    if (isBare(item) && isListed && !isResult)
      shared[index] = { ...item, unit: next.unit, others: next.others };
  }
  return shared;
}

export function quantitiesOf(written: string, mentions: Mention[], notation: Notation): Quantity[] {
  const text = folded(written);
  const quantities: Quantity[] = [];
  for (const next of mentions.filter(({ isQuantity }) => isQuantity).map(quantityOf)) {
    const last = quantities.at(-1);
    if (last && next.start < last.end) continue;
    const isNear = last && next.start - last.end < 20;
    const joined =
      isNear && (asUncertain(text, last, next) ?? asRange(text, last, next) ?? asSum(text, last, next));
    if (joined) quantities[quantities.length - 1] = withOuterUnit(text, joined, notation);
    else quantities.push(next);
  }
  return withSharedUnits(text, quantities);
}

/** By the rules alone. */
export function findQuantities(text: string, notation: Notation): Quantity[] {
  return quantitiesOf(text, mentionsIn(text, notation), notation);
}

// The teacher's key to a quantity question, and the values that it accepts.
import { type Notation, withOtherMark } from './notation';
import { findQuantities, isBare, type Quantity } from './quantity';
import { folded, tidy } from './scan';
import type { Tolerance } from './tolerance';

export interface Key {
  quantity: Quantity;
  text: string;
  /** In the key's unit. */
  low: number;
  high: number;
  /** A count, a year or a sum of money, with a tolerance that was hardly meant for it. */
  isWhole: boolean;
}

export interface KeyRefusal {
  cause:
    | 'empty'
    | 'no-number'
    | 'several'
    | 'unknown-unit'
    | 'unclear-unit'
    | 'unclear-number'
    | 'other-words';
  /** The part of the key that is the cause. */
  part: string;
}

/** "F = ", "about" and a full stop change nothing. */
const LEAD = /^\s*(?:[^=\d]{0,20}[=≈]|about|approx\w*\.?|between|from|[~+])?\s*/i;

const CURRENCY = /^[A-Z]{3}$/;

function marginOf({ value, step }: Quantity, { kind, amount }: Tolerance): number {
  if (kind === 'figures') return step / 2;
  return Math.abs(kind === 'percent' ? (value * amount) / 100 : amount);
}

export function readKey(written: string, tolerance: Tolerance, notation: Notation): Key | KeyRefusal {
  const text = written.trim();
  if (text === '') return { cause: 'empty', part: '' };
  const [quantity, second] = findQuantities(text, notation);
  if (!quantity) return { cause: 'no-number', part: text };
  const own = text.slice(quantity.start, quantity.end);
  const [before, rest] = [
    folded(text.slice(0, quantity.start)).replace(LEAD, ''),
    text.slice(quantity.end).replace(/\.$/, '').trim(),
  ];
  if (second) return { cause: 'several', part: text.slice(second.start, second.end) };
  if (before) return { cause: 'other-words', part: before.trim() };
  if (rest) return { cause: 'unknown-unit', part: rest };
  if (quantity.doubt === 'unit') return { cause: 'unclear-unit', part: own };
  if (
    notation.decimal === 'either' &&
    findQuantities(text, withOtherMark(notation))[0]?.value !== quantity.value
  )
    return { cause: 'unclear-number', part: own };
  const margin = marginOf(quantity, tolerance);
  const { low, high } = quantity.spread ?? {
    low: tidy(quantity.value - margin),
    high: tidy(quantity.value + margin),
  };
  const isWhole =
    tolerance.kind === 'percent' &&
    tolerance.amount < 1 &&
    !quantity.spread &&
    quantity.step === 1 &&
    (isBare(quantity) || CURRENCY.test(quantity.unit.si));
  return { quantity, text: own, low, high, isWhole };
}

import { hasUnclearComma, parseDecimal, readColumns } from '../../columns';
import type { BubbledType } from '../question-type';

export interface NumberFormat {
  type: 'number';
  columns: number;
  signed: boolean;
  decimal: boolean;
  /** How far from the key, either way, an answer may lie. */
  tolerance: number;
}

/** In binary, 0.4 − 0.3 is a little over 0.1. */
const ROUNDING_SLACK = 1e-9;

/** The fewest characters that spell a number, so that 0.50 fits in two columns. */
export function shortestSpelling(value: number): string {
  return String(value).replace(/^(-?)0\./, '$1.');
}

function isCloseEnough(value: number, key: number, tolerance: number): boolean {
  return Math.abs(value - key) <= tolerance + ROUNDING_SLACK;
}

function fitsColumns(value: number, { columns, signed, decimal }: NumberFormat): boolean {
  return (
    shortestSpelling(value).length <= columns &&
    (signed || value >= 0) &&
    (decimal || Number.isInteger(value))
  );
}

/** Whether a pupil can bubble a number within the tolerance of the key. */
export function isWithinReach(key: number, format: NumberFormat): boolean {
  const { columns, signed, tolerance } = format;
  const nearest = Math.min(10 ** columns - 1, Math.max(signed ? 1 - 10 ** (columns - 1) : 0, key));
  return Array.from({ length: columns }, (_, places) => Number(nearest.toFixed(places))).some(
    (value) => fitsColumns(value, format) && isCloseEnough(value, key, tolerance),
  );
}

export const number: BubbledType<NumberFormat> = {
  initial: { type: 'number', columns: 3, signed: false, decimal: true, tolerance: 0 },
  shape: ({ columns, signed, decimal }) => ({ kind: 'number', columns, signed, decimal }),
  interpret(marks) {
    const { text, wellFormed } = readColumns(marks);
    if (text === '') return { answer: [] };
    return wellFormed && parseDecimal(text) !== null
      ? { answer: [text] }
      : { answer: [text], fault: 'malformed' };
  },
  parse(text) {
    const value = parseDecimal(text);
    return value === null || hasUnclearComma(text) ? null : [String(value)];
  },
  credit([text], [accepted], { tolerance }) {
    const value = parseDecimal(text);
    return Number(value !== null && isCloseEnough(value, Number(accepted), tolerance));
  },
  several: false,
};

import { parseDecimal, readColumns } from '../../columns';
import type { QuestionType } from '../question-type';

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

/** Whether a pupil can bubble the number exactly. */
export function fitsColumns(value: number, { columns, signed, decimal }: NumberFormat): boolean {
  return (
    shortestSpelling(value).length <= columns &&
    (signed || value >= 0) &&
    (decimal || Number.isInteger(value))
  );
}

export const number: QuestionType<NumberFormat> = {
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
    return value === null ? null : [String(value)];
  },
  credit([text], [accepted], { tolerance }) {
    const value = parseDecimal(text);
    return Number(value !== null && Math.abs(value - Number(accepted)) <= tolerance + ROUNDING_SLACK);
  },
  several: false,
};

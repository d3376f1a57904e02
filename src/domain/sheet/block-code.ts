import CRC32 from 'crc-32';
import { CODE_COLUMNS, CODE_ROWS } from './frame';

export interface BlockCode {
  format: number;
  layout: number;
  /** From 0. */
  page: number;
  /** 0 on a sheet that is not pre-named. */
  seat: number;
}

/** 0 at the top of the sheet, 1 at the foot. The copies differ, which tells which way is up. */
export type CodeCopy = 0 | 1;

export const CODE_BITS = { format: 3, layout: 23, page: 7, seat: 11 } as const;
const CHECK_BITS = 16;
const DATA_COLUMNS = CODE_COLUMNS - 2;

// Masks keep black and white mixed, whatever the numbers, so that the block can be lined up.
const MASKS = [
  '101100111000101101001110010110100110001011010011100101101001',
  '011010010111001010110001101001011100110100101100011010100110',
];

const toBits = (value: number, length: number): string => value.toString(2).padStart(length, '0');

const applyMask = (bits: string, copy: CodeCopy): string =>
  [...bits].map((bit, index) => (bit === MASKS[copy][index] ? '0' : '1')).join('');

const checkBits = (payload: string): string => toBits(CRC32.str(payload) & (2 ** CHECK_BITS - 1), CHECK_BITS);

const isGuard = (cell: number): boolean => [0, CODE_COLUMNS - 1].includes(cell % CODE_COLUMNS);

/** The cells row by row, true for black. The first and last columns are always black. */
export function encodeBlock(code: BlockCode, copy: CodeCopy): boolean[] {
  const payload = Object.entries(CODE_BITS)
    .map(([part, length]) => {
      const value = code[part as keyof BlockCode];
      if (value >= 2 ** length) throw new RangeError(`The sheet's ${part} ${value} does not fit its code`);
      return toBits(value, length);
    })
    .join('');
  const bits = applyMask(payload + checkBits(payload), copy);
  return Array.from({ length: CODE_ROWS }, (_, row) => [
    true,
    ...[...bits.slice(row * DATA_COLUMNS, (row + 1) * DATA_COLUMNS)].map((bit) => bit === '1'),
    true,
  ]).flat();
}

export function decodeBlock(cells: boolean[], copy: CodeCopy): BlockCode | undefined {
  if (cells.some((black, cell) => isGuard(cell) && !black)) return undefined;
  const masked = cells.flatMap((black, cell) => (isGuard(cell) ? [] : [Number(black)])).join('');
  const bits = applyMask(masked, copy);
  if (checkBits(bits.slice(0, -CHECK_BITS)) !== bits.slice(-CHECK_BITS)) return undefined;
  let end = 0;
  const next = (length: number): number => {
    end += length;
    return Number.parseInt(bits.slice(end - length, end), 2);
  };
  return {
    format: next(CODE_BITS.format),
    layout: next(CODE_BITS.layout),
    page: next(CODE_BITS.page),
    seat: next(CODE_BITS.seat),
  };
}

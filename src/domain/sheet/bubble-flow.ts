import { type Block, digitsBlock, type Row, rowsBlock } from './blocks';
import type { Box, LayoutPage, Size } from './layout';
import { type AnswerShape, numberOnSheet, type SheetSpec } from './spec';

const ROWS_IN_A_GROUP = 5;
const COLUMN_GAP = 3;
const WIDEST_COLUMN_GAP = 12;

export type Column = Block[];

interface Packing {
  /** The questions start in a column of their own, not under the pupil number. */
  apart: boolean;
  splitGroups: boolean;
}

/** From the easiest to read to the tightest. */
const PACKINGS: Packing[] = [
  { apart: true, splitGroups: false },
  { apart: false, splitGroups: false },
  { apart: false, splitGroups: true },
];

export const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const widthOf = (column: Column): number => Math.max(...column.map(({ width }) => width));
export const heightOf = (column: Column): number => sum(column.map(({ height }) => height));

export const fieldNames = (shape: AnswerShape, number: number): string[] =>
  shape.kind === 'row' ? [`q${number}`] : numbered(`q${number}.`, shape.columns);

export function identityBlocks({ idDigits, versions }: SheetSpec): Block[] {
  const version = { name: 'version', label: '', values: [...'ABCD'].slice(0, versions) };
  return [
    ...(idDigits > 0
      ? [digitsBlock(numbered('id', idDigits), { caption: 'number' }, { signed: false, decimal: false })]
      : []),
    ...(versions > 1 ? [rowsBlock([version], { caption: 'version' })] : []),
  ];
}

/** The blocks that can start at this question, with how many questions each holds, the longest first. */
function blocksFrom(spec: SheetSpec, start: number, splitGroups: boolean): [Block, number][] {
  const first = spec.questions[start];
  const firstNumber = numberOnSheet(spec, start);
  if (first.kind === 'writing') return [];
  if (first.kind === 'number') {
    return [[digitsBlock(fieldNames(first, firstNumber), { text: `${firstNumber}` }, first), 1]];
  }
  const rows: Row[] = [];
  for (const shape of spec.questions.slice(
    start,
    start + ROWS_IN_A_GROUP - ((firstNumber - 1) % ROWS_IN_A_GROUP),
  )) {
    if (shape.kind !== 'row' || shape.values.join() !== first.values.join()) break;
    const number = numberOnSheet(spec, start + rows.length);
    // A gap where the numbers skip keeps a pupil from running on into the wrong row.
    if (number !== firstNumber + rows.length) break;
    rows.push({ name: fieldNames(shape, number)[0], label: `${number}`, values: shape.values });
  }
  const counts = splitGroups ? rows.map((_, fewer) => rows.length - fewer) : [rows.length];
  return counts.map((count) => [rowsBlock(rows.slice(0, count)), count]);
}

/**
 * Fills columns from the top left with `opening`, and then with the questions from `first` up to a written one.
 * `next` is the first question left out. Undefined where `opening` has no room.
 */
export function fillColumns(
  spec: SheetSpec,
  first: number,
  room: Size,
  { apart, splitGroups }: Packing,
  opening: Block[] = [],
): { columns: Column[]; next: number } | undefined {
  const columns: Column[] = [];
  const add = (block: Block, newColumn: boolean): boolean => {
    const kept = newColumn ? columns : columns.slice(0, -1);
    const column = [...(newColumn ? [] : (columns.at(-1) ?? [])), block];
    const width = sum([...kept, column].map(widthOf)) + kept.length * COLUMN_GAP;
    if (width > room.width || heightOf(column) > room.height) return false;
    columns[kept.length] = column;
    return true;
  };
  if (!opening.every((block) => add(block, false) || add(block, true))) return undefined;
  let next = first;
  while (next < spec.questions.length) {
    const choices = blocksFrom(spec, next, splitGroups);
    const below = !(apart && next === first);
    const added =
      choices.find(([block]) => below && add(block, false)) ?? choices.find(([block]) => add(block, true));
    if (!added) break;
    next += added[1];
  }
  return { columns, next };
}

/** Undefined where a page has no room for a question. */
function flow(spec: SheetSpec, room: Box, packing: Packing): Column[][] | undefined {
  const pages: Column[][] = [];
  let next = 0;
  do {
    const page = fillColumns(spec, next, room, packing, identityBlocks(spec));
    if (!page || (page.next === next && next < spec.questions.length)) return undefined;
    pages.push(page.columns);
    next = page.next;
  } while (next < spec.questions.length);
  return pages;
}

/** The fewest pages; then the easiest packing; then the shortest columns, which spreads them over the page. */
function bestFlow(spec: SheetSpec, room: Box): Column[][] | undefined {
  const fewest = flow(spec, room, PACKINGS[2])?.length;
  for (const packing of PACKINGS) {
    for (let spare = Math.floor((room.height - 73) / 6) * 6; spare >= 0; spare -= 6) {
      const pages = flow(spec, { ...room, height: room.height - spare }, packing);
      if (pages && pages.length === fewest) return pages;
    }
  }
  return undefined;
}

export function placeColumns(columns: Column[], room: Box): LayoutPage[] {
  const gap = Math.min(WIDEST_COLUMN_GAP, (room.width - sum(columns.map(widthOf))) / (columns.length - 1));
  return columns.flatMap((column, index) => {
    const x = room.x + sum(columns.slice(0, index).map((before) => widthOf(before) + gap));
    return column.map((block, row) => block.place({ x, y: room.y + heightOf(column.slice(0, row)) }));
  });
}

/** The pieces of each page of a sheet that has only bubbles. */
export function bubblePages(spec: SheetSpec, room: Box): LayoutPage[][] | undefined {
  return bestFlow(spec, room)?.map((columns) => placeColumns(columns, room));
}

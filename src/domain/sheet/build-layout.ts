import CRC32 from 'crc-32';
import { CODE_BITS } from './block-code';
import { type Block, digitsBlock, type Row, rowsBlock } from './blocks';
import { type Frame, sheetFrame } from './frame';
import type { Box, LayoutPage, Output, SheetLayout, WritingBox } from './layout';
import { type AnswerShape, numberOnSheet, type SheetSpec } from './spec';

const ROWS_IN_A_GROUP = 5;
const COLUMN_GAP = 3;
const WIDEST_COLUMN_GAP = 12;
const FOOT_HEIGHT = 9.5;

type Column = Block[];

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

const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const widthOf = (column: Column): number => Math.max(...column.map(({ width }) => width));
const heightOf = (column: Column): number => sum(column.map(({ height }) => height));

const fieldNames = (shape: AnswerShape, number: number): string[] =>
  shape.kind === 'row' ? [`q${number}`] : numbered(`q${number}.`, shape.columns);

function identityBlocks({ idDigits, versions }: SheetSpec): Block[] {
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

/** Fills columns from the top, and pages from the left. Undefined where a page has no room for a question. */
function flow(spec: SheetSpec, room: Box, { apart, splitGroups }: Packing): Column[][] | undefined {
  const pages: Column[][] = [];
  let next = 0;
  do {
    const page: Column[] = [];
    const add = (block: Block, newColumn: boolean): boolean => {
      const kept = newColumn ? page : page.slice(0, -1);
      const column = [...(newColumn ? [] : (page.at(-1) ?? [])), block];
      const width = sum([...kept, column].map(widthOf)) + kept.length * COLUMN_GAP;
      if (width > room.width || heightOf(column) > room.height) return false;
      page[kept.length] = column;
      return true;
    };
    if (!identityBlocks(spec).every((block) => add(block, false) || add(block, true))) return undefined;
    const first = next;
    while (next < spec.questions.length) {
      const choices = blocksFrom(spec, next, splitGroups);
      const below = !(apart && next === first);
      const added =
        choices.find(([block]) => below && add(block, false)) ?? choices.find(([block]) => add(block, true));
      if (!added) break;
      next += added[1];
    }
    if (next === first && next < spec.questions.length) return undefined;
    pages.push(page);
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

function placePage(columns: Column[], room: Box, nameBox: WritingBox): LayoutPage {
  const gap = Math.min(WIDEST_COLUMN_GAP, (room.width - sum(columns.map(widthOf))) / (columns.length - 1));
  const placed = columns.flatMap((column, index) => {
    const x = room.x + sum(columns.slice(0, index).map((before) => widthOf(before) + gap));
    return column.map((block, row) => block.place({ x, y: room.y + heightOf(column.slice(0, row)) }));
  });
  return {
    fields: placed.flatMap(({ fields }) => fields),
    writingBoxes: [nameBox, ...placed.flatMap(({ writingBoxes }) => writingBoxes)],
    anchors: placed.flatMap(({ anchors }) => anchors),
    borders: placed.flatMap(({ borders }) => borders),
    labels: placed.flatMap(({ labels }) => labels),
  };
}

/** The name box, and below it the room for bubbles. The narrowest sheets need a line above it for the title. */
function areas({ inner, codeBoxes }: Frame, narrow: boolean): { nameBox: WritingBox; room: Box } {
  const nameTop = codeBoxes[0].y + codeBoxes[0].height + (narrow ? 6 : 2.2);
  const nameBox = { name: 'name', x: inner.x + 1, y: nameTop, width: inner.width - 2, height: 9 };
  const top = nameTop + nameBox.height + 1;
  return { nameBox, room: { ...inner, y: top, height: inner.y + inner.height - FOOT_HEIGHT - top } };
}

function outputsOf(spec: SheetSpec): Output[] {
  const output = (name: string, fields = [name]): Output => ({
    name,
    parts: fields.map((field) => ({ field, empty: '' })),
  });
  return [
    ...numbered('id', spec.idDigits).map((name) => output(name)),
    ...(spec.versions > 1 ? [output('version')] : []),
    ...spec.questions.map((shape, index) => {
      const number = numberOnSheet(spec, index);
      return output(`q${number}`, fieldNames(shape, number));
    }),
  ];
}

/** Where a small sheet has no room for even one question, the layout is that of a whole page. */
export function buildLayout(spec: SheetSpec): SheetLayout {
  const { paper, perPage, testId } = spec;
  const frame = sheetFrame(paper, perPage);
  const { nameBox, room } = areas(frame, perPage === 4);
  const columns = bestFlow(spec, room);
  if (!columns && perPage === 1) throw new RangeError('The sheet is past the limits in SHEET_LIMITS');
  if (!columns) return buildLayout({ ...spec, perPage: 1 });

  // Rounded, so that the stored layout is short and its code is the same in every browser.
  const geometry = JSON.stringify(
    columns.map((page) => placePage(page, room, nameBox)),
    (_, value) => (typeof value === 'number' ? Math.round(value * 100) / 100 : value),
  );
  const hash = CRC32.str(`${testId} ${paper} ${perPage} ${geometry}`) >>> 0;
  return {
    id: `sheet-${hash.toString(16)}`,
    width: frame.width,
    height: frame.height,
    locator: { kind: 'chalkmark', format: 1, code: hash % 2 ** CODE_BITS.layout, paper, perPage },
    pages: JSON.parse(geometry),
    outputs: outputsOf(spec),
  };
}

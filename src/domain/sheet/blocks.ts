import { ANCHOR_SIDE } from './frame';
import type { Caption, Field, Label, LayoutPage, Point, Size } from './layout';

export const BUBBLE = { width: 4.6, height: 4.6 };
export const COLUMN_PITCH = 6.6;
export const ROW_PITCH = 6.4;
const LABEL_WIDTH = 8;
const HEADING_HEIGHT = 4;
const WRITE_IN_HEIGHT = 6;
const DIGITS = [...'0123456789'];

export type BlockTitle = { text: string } | { caption: Caption };

/** A piece of the sheet that is never split between columns. */
export interface Block extends Size {
  place(corner: Point): LayoutPage;
}

export interface Row {
  name: string;
  label: string;
  values: string[];
}

const columnX = (corner: Point, column: number): number =>
  corner.x + LABEL_WIDTH + (column + 0.5) * COLUMN_PITCH;

export const anchorOf = (corner: Point): Point => ({ x: corner.x + 1 + ANCHOR_SIDE / 2, y: corner.y + 2.2 });

const sideLabel = (corner: Point, y: number, text: string): Label => ({
  x: corner.x + LABEL_WIDTH - 1.2,
  y,
  size: 3.2,
  align: 'right',
  text,
});

export const titleLabel = (corner: Point, title: BlockTitle): Label => ({
  x: corner.x + 5.4,
  y: corner.y + 2.2,
  size: 3.2,
  align: 'left',
  ...title,
});

/** Rows with the same options, under one line of option letters: the bubbles themselves stay empty. */
export function rowsBlock(rows: Row[], title?: BlockTitle): Block {
  const { values } = rows[0];
  const top = HEADING_HEIGHT * (title ? 2 : 1);
  return {
    width: LABEL_WIDTH + Math.max(values.length, title ? 3 : 0) * COLUMN_PITCH,
    height: top + rows.length * ROW_PITCH,
    place(corner) {
      const rowY = (row: number): number => corner.y + top + (row + 0.5) * ROW_PITCH;
      const letters = values.map(
        (text, column): Label => ({
          x: columnX(corner, column),
          y: corner.y + top - 1.5,
          size: 2.9,
          align: 'centre',
          text,
        }),
      );
      return {
        anchors: [anchorOf(corner)],
        writingBoxes: [],
        borders: [],
        labels: [
          ...letters,
          ...(title
            ? [titleLabel(corner, title)]
            : rows.map(({ label }, row) => sideLabel(corner, rowY(row), label))),
        ],
        fields: rows.map(
          ({ name }, row): Field => ({
            name,
            block: rows[0].name,
            bubbleSize: BUBBLE,
            bubbles: values.map((value, column) => ({ value, x: columnX(corner, column), y: rowY(row) })),
          }),
        ),
      };
    },
  };
}

/** One column a digit, each under a box in which the pupil first writes it. */
export function digitsBlock(
  names: string[],
  title: BlockTitle,
  { signed, decimal }: { signed: boolean; decimal: boolean },
): Block {
  const values = [...(signed ? ['-'] : []), ...(decimal ? ['.'] : []), ...DIGITS];
  const top = HEADING_HEIGHT + WRITE_IN_HEIGHT + 1;
  const pitch = 6;
  const width = LABEL_WIDTH + Math.max(names.length, 3) * COLUMN_PITCH;
  const height = top + values.length * pitch + 1.8;
  return {
    width,
    height,
    place(corner) {
      const rowY = (row: number): number => corner.y + top + (row + 0.5) * pitch;
      const symbols: Record<string, string> = { '-': '–', '.': '•' };
      return {
        anchors: [anchorOf(corner)],
        borders: [
          { x: corner.x + 2.6, y: corner.y + HEADING_HEIGHT + 0.4, width: width - 2, height: height - 5.2 },
        ],
        writingBoxes: names.map((name, column) => ({
          name,
          x: columnX(corner, column - 0.5),
          y: corner.y + HEADING_HEIGHT + 0.4,
          width: COLUMN_PITCH,
          height: WRITE_IN_HEIGHT - 0.2,
        })),
        labels: [
          titleLabel(corner, title),
          ...values.map((value, row) => sideLabel(corner, rowY(row), symbols[value] ?? value)),
        ],
        fields: names.map(
          (name, column): Field => ({
            name,
            block: names[0],
            bubbleSize: BUBBLE,
            bubbles: values
              .map((value, row) => ({ value, x: columnX(corner, column), y: rowY(row) }))
              .filter(({ value }) => value !== '-' || column === 0),
          }),
        ),
      };
    },
  };
}

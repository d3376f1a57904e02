import type { Box, Paper, Point, SheetsPerPage, Size } from './layout';

// Printed sheets are read by these numbers for ever: a change needs a new sheet format.

export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** Outer radii of a marker's black ring, white ring and black centre, as shares of its radius. */
export const MARKER_RINGS = [1, 0.68, 0.36] as const;
export const ANCHOR_SIDE = 2.8;
export const BUBBLE_STROKE = 0.3;
export const CODE_CELL = 2.4;
export const CODE_ROWS = 3;
export const CODE_COLUMNS = 22;

/** Whole pages keep their print where a 110 % copy, from the corner or the centre, does not cut it off. */
const WHOLE_PAGE_EDGES = {
  a4: { left: 15, top: 17, right: 188, bottom: 266 },
  letter: { left: 17, top: 14, right: 193, bottom: 253 },
};
const SMALL_SHEET_MARGIN = 8;

/** What every sheet of one size has in common, so that it can be found before its layout is known. */
export interface Frame extends Size {
  markerRadius: number;
  /** Clockwise from the top left: two at the top, middle right, two at the bottom, middle left. */
  markers: Point[];
  /** The two copies of the block code: beside the top left marker and beside the bottom right one. */
  codeBoxes: [Box, Box];
  /** Between the markers, from the top of the upper ones to the foot of the lower ones. */
  inner: Box;
}

const sheetsAcross = (perPage: SheetsPerPage): number => (perPage === 4 ? 2 : 1);

/** The top left corner of one of the sheets that share a piece of paper. They run in rows. */
export function sheetOrigin({ width, height }: Size, perPage: SheetsPerPage, cell: number): Point {
  const across = sheetsAcross(perPage);
  return { x: (cell % across) * width, y: Math.floor(cell / across) * height };
}

export function sheetFrame(paper: Paper, perPage: SheetsPerPage): Frame {
  const width = PAPER_SIZES[paper].width / sheetsAcross(perPage);
  const height = PAPER_SIZES[paper].height / (perPage === 1 ? 1 : 2);
  const margin = SMALL_SHEET_MARGIN;
  const edges =
    perPage === 1
      ? WHOLE_PAGE_EDGES[paper]
      : { left: margin, top: margin, right: width - margin, bottom: height - margin };
  const markerRadius = perPage === 1 ? 5 : 3.5;
  const left = edges.left + markerRadius;
  const right = edges.right - markerRadius;
  const top = edges.top + markerRadius;
  const bottom = edges.bottom - markerRadius;
  const middle = (top + bottom) / 2;
  const code = { width: CODE_COLUMNS * CODE_CELL, height: CODE_ROWS * CODE_CELL };
  const codeGap = markerRadius + 3.5;
  const innerGap = markerRadius * 1.4;
  return {
    width,
    height,
    markerRadius,
    markers: [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: middle },
      { x: right, y: bottom },
      { x: left, y: bottom },
      { x: left, y: middle },
    ],
    codeBoxes: [
      { x: left + codeGap, y: top - code.height / 2, ...code },
      { x: right - codeGap - code.width, y: bottom - code.height / 2, ...code },
    ],
    inner: {
      x: left + innerGap,
      y: edges.top,
      width: right - left - 2 * innerGap,
      height: edges.bottom - edges.top,
    },
  };
}

export const ALL_FRAMES: Frame[] = ([1, 2, 4] as const).flatMap((perPage) => [
  sheetFrame('a4', perPage),
  sheetFrame('letter', perPage),
]);

import { type BlockCode, type CodeCopy, decodeBlock } from '../../../src/domain/sheet/block-code';
import { CODE_CELL, CODE_COLUMNS, CODE_ROWS } from '../../../src/domain/sheet/frame';
import type { Box } from '../../../src/domain/sheet/layout';
import type { Placement } from '../geometry/placement';
import { type Grey, sample } from '../image/grey';
import { evenlyLit, paperBrightness } from '../image/lighting';
import { warp } from '../image/warp';
import { quantile } from '../numbers';

const PIXELS = 4;
const MARGIN = 3;
/** In cells. The end by the marker is where it should be; bent paper moves the far end. */
const NEAR_SHIFTS = [0, -0.3, 0.3];
const FAR_SHIFTS = [0, -0.4, 0.4, -0.8, 0.8, -1.2, 1.2, -1.6, 1.6, -2, 2];
const CLEAREST_TRIED = 6;

const FITS = FAR_SHIFTS.flatMap((farY) =>
  FAR_SHIFTS.flatMap((farX) =>
    NEAR_SHIFTS.flatMap((nearY) => NEAR_SHIFTS.map((nearX) => ({ nearX, nearY, farX, farY }))),
  ),
);

function cellsAt(
  strip: Grey,
  copy: CodeCopy,
  { nearX, nearY, farX, farY }: (typeof FITS)[number],
): Float32Array {
  const cells = new Float32Array(CODE_ROWS * CODE_COLUMNS);
  for (let column = 0; column < CODE_COLUMNS; column++) {
    const far = Math.abs(copy - column / (CODE_COLUMNS - 1));
    const x = MARGIN + column + 0.5 + nearX + (farX - nearX) * far;
    const y = MARGIN + 0.5 + nearY + (farY - nearY) * far;
    for (let row = 0; row < CODE_ROWS; row++)
      cells[row * CODE_COLUMNS + column] = sample(strip, x * PIXELS, (y + row) * PIXELS);
  }
  return cells;
}

/** With `search`, allows for paper that is bent between the markers, which takes longer. */
export function readBlockCode(
  photo: Grey,
  place: Placement,
  box: Box,
  copy: CodeCopy,
  search: boolean,
): BlockCode | undefined {
  const [columns, rows] = [CODE_COLUMNS + 2 * MARGIN, CODE_ROWS + 2 * MARGIN];
  const area = {
    x: box.x - MARGIN * CODE_CELL,
    y: box.y - MARGIN * CODE_CELL,
    width: columns * CODE_CELL,
    height: rows * CODE_CELL,
  };
  const view = warp(photo, place, area, { width: columns * PIXELS, height: rows * PIXELS });
  const strip = evenlyLit(view, paperBrightness(view, (CODE_ROWS + 1.5) * PIXELS));
  const black = quantile(strip.data, 0.04);
  if (black > 200) return undefined;
  const grey = black + 0.48 * (245 - black);
  const decode = (cells: Float32Array): BlockCode | undefined =>
    decodeBlock(
      Array.from(cells, (value) => value < grey),
      copy,
    );
  if (!search) return decode(cellsAt(strip, copy, FITS[0]));

  // Bare paper is clearly white too, so black counts for more.
  const clarity = (cells: Float32Array): number =>
    cells.reduce((sum, value) => sum + (value < grey ? 1.6 * (grey - value) : value - grey), 0);
  return FITS.map((fit) => cellsAt(strip, copy, fit))
    .map((cells) => ({ cells, clarity: clarity(cells) }))
    .sort((a, b) => b.clarity - a.clarity)
    .slice(0, CLEAREST_TRIED)
    .map(({ cells }) => decode(cells))
    .find(Boolean);
}

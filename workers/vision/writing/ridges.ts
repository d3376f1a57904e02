// The middles of the lines of writing: the crests of the ink once it is smeared along the lines.
import type { Size } from '../../../src/domain/sheet/layout';
import { clamp, mean, median } from '../numbers';
import type { Mark } from './marks';
import { blurred, type Plane } from './plane';

/** Cells of the smeared picture for a letter's height. Other lengths here are in letter heights. */
const CELLS = 6;
const SMEAR = { across: 1.3, down: 0.3 };
/** Two crests closer than this are parts of one line. */
const CLOSEST_LINES = 0.75;
const FAINTEST_CREST = 0.012;

export interface Ridge {
  from: number;
  to: number;
  middle: number;
  /** Level past its ends. */
  rowAt(x: number): number;
}

/** A row for each column of cells from `first` on. */
interface Crest {
  first: number;
  rows: number[];
  weight: number;
}

const lastOf = ({ first, rows }: Crest): number => first + rows.length - 1;
const rowOf = ({ first, rows }: Crest, column: number): number =>
  rows[clamp(column - first, 0, rows.length - 1)];

function smeared(marks: Mark[], size: Size, cell: number): Plane {
  const [width, height] = [Math.ceil(size.width / cell), Math.ceil(size.height / cell) + 2];
  const data = new Float32Array(width * height);
  for (const { pixels } of marks) {
    for (const at of pixels)
      data[(Math.floor(at / size.width / cell) + 1) * width + Math.floor((at % size.width) / cell)] +=
        1 / cell ** 2;
  }
  return blurred({ data, width, height }, SMEAR.across * CELLS, SMEAR.down * CELLS);
}

function crestsOf({ data, width, height }: Plane): Crest[] {
  const crests: Crest[] = [];
  let open = new Map<number, Crest>();
  for (let column = 0; column < width; column++) {
    const next = new Map<number, Crest>();
    for (let row = 1; row < height - 1; row++) {
      const [above, here, below] = [-1, 0, 1].map((step) => data[(row + step) * width + column]);
      if (here < FAINTEST_CREST || here < above || here <= below) continue;
      const before = [row, row - 1, row + 1].find((near) => open.has(near)) ?? row;
      const crest = open.get(before) ?? { first: column, rows: [], weight: 0 };
      if (!open.delete(before)) crests.push(crest);
      crest.rows.push(row + (below - above) / (2 * (2 * here - above - below)));
      crest.weight += here;
      next.set(row, crest);
    }
    open = next;
  }
  return crests;
}

/** How far apart they run where both are, or else between their nearer ends. In cells. */
function apart(a: Crest, b: Crest): number {
  const [from, to] = [Math.max(a.first, b.first), Math.min(lastOf(a), lastOf(b))];
  // A crest curls at its ends, so they count with what lies a little way in.
  const columns = Array.from({ length: Math.max(to - from + 1, 2 * CELLS) }, (_, step) => step);
  if (to - from + 1 >= 2 * CELLS)
    return median(columns.map((step) => Math.abs(rowOf(a, from + step) - rowOf(b, from + step))));
  const [left, right] = a.first < b.first ? [a, b] : [b, a];
  return Math.abs(mean(columns.map((step) => rowOf(left, to - step) - rowOf(right, from + step))));
}

/** The stronger crest, carried on by the weaker where that reaches further. */
function joined(strong: Crest, weak: Crest): Crest {
  const [first, last] = [Math.min(strong.first, weak.first), Math.max(lastOf(strong), lastOf(weak))];
  const gapTo = (crest: Crest, column: number): number =>
    Math.max(0, crest.first - column, column - lastOf(crest));
  const rows = Array.from({ length: last - first + 1 }, (_, step) => {
    const [near, far] = [gapTo(strong, first + step), gapTo(weak, first + step)];
    const share = near === 0 ? 0 : near / (near + far);
    return rowOf(strong, first + step) * (1 - share) + rowOf(weak, first + step) * share;
  });
  return { first, rows, weight: strong.weight + weak.weight };
}

function merged(crests: Crest[]): Crest[] {
  const lines: Crest[] = [];
  for (const crest of crests.toSorted((a, b) => b.weight - a.weight)) {
    const gaps = lines.map((line) => apart(line, crest));
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (gaps[nearest] < CLOSEST_LINES * CELLS) lines[nearest] = joined(lines[nearest], crest);
    else lines.push(crest);
  }
  return lines.length < crests.length ? merged(lines) : lines;
}

export function ridgesOf(marks: Mark[], size: Size, letterHeight: number): Ridge[] {
  const cell = Math.max(1, letterHeight / CELLS);
  return merged(crestsOf(smeared(marks, size, cell))).map((crest) => {
    const inPixels = (row: number): number => (row - 0.5) * cell;
    return {
      from: crest.first * cell,
      to: (lastOf(crest) + 1) * cell,
      middle: inPixels(median(crest.rows)),
      rowAt: (x) => inPixels(rowOf(crest, Math.floor(x / cell))),
    };
  });
}

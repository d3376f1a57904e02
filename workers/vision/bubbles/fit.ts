import type { Point } from '../../../src/domain/sheet/layout';
import { clamp, correlation, groupBy, mean, meanOfEach, quantile } from '../numbers';
import type { SnappedField } from './snap';
import { CELL_PIXELS, GRAIN, type Survey } from './survey';

const SLIP = 0.3;
const SIDE = CELL_PIXELS + 2;
const radii = Float32Array.from({ length: SIDE * SIDE }, (_, index) =>
  Math.hypot((index % SIDE) + 0.5 - SIDE / 2, Math.floor(index / SIDE) + 0.5 - SIDE / 2),
);
const FILLED = radii.map((radius) => 1 / (1 + Math.exp(2 * (radius - 4))));
const BORDER = [...radii.keys()].filter((index) => radii[index] > 6.2);

const BORDER_SIDES = [(index: number) => index % SIDE, (index: number) => Math.floor(index / SIDE)].map(
  (along) => [...radii.keys()].filter((index) => along(index) === 0 || along(index) === SIDE - 1),
);
const CORE = [...radii.keys()].filter((index) => radii[index] <= 6.2);

function coreOf(patch: Float32Array): Float32Array {
  const core = new Float32Array(CORE.length);
  for (let index = 0; index < CORE.length; index++) core[index] = patch[CORE[index]];
  return core;
}

/** How well a placement lays the layout on what is printed. */
export interface Fit {
  /** Mean likeness of the cells to this sheet's usual bubble, empty or filled, up to 1. */
  likeness: number;
  bubbleness: number;
  /** How much ink, beyond the usual, lies between the bubbles, as it does where they fall on text. Up to 1. */
  clutter: number;
  /** The blocks that would fit better one row or column along. */
  slipped: string[];
  /** Whether there is more print left of the rows than right of them, as question numbers make it. */
  numberedOnTheLeft: boolean;
}

function inkAround({ even, toPixels }: Survey, point: Point): Float32Array {
  const { x, y } = toPixels(point);
  const patch = new Float32Array(SIDE * SIDE);
  const [left, top] = [Math.round(x) - SIDE / 2, Math.round(y) - SIDE / 2];
  if (left < 0 || top < 0 || left + SIDE > even.width || top + SIDE > even.height) return patch;
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++) {
      patch[row * SIDE + column] = 255 - even.data[(top + row) * even.width + left + column];
    }
  }
  return patch;
}

const centresOf = ({ field, shift }: SnappedField): Point[] =>
  field.bubbles.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));

/** A regular grid also fits one step along, but for its last line, which then falls off the print. */
function hasSlipped(
  block: SnappedField[],
  likenessAt: (point: Point, reach: number) => number,
  isBubble: (point: Point) => boolean,
): boolean {
  const rows = block.map(centresOf);
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  return [rows, rows.toReversed(), columns, columns.toReversed()]
    .filter((lines) => lines.length > 1 && lines[0].length > 1)
    .some((lines) => {
      const [first, last] = [lines[0], lines[lines.length - 1]];
      const [stepX, stepY] = [first[0].x - last[0].x, first[0].y - last[0].y].map(
        (length) => length / (lines.length - 1),
      );
      let beyond = first;
      // Blocks that touch slip together, so look past them all.
      do beyond = beyond.map(({ x, y }) => ({ x: x + stepX, y: y + stepY }));
      while ((stepX || stepY) && isBubble(beyond[0]));
      const likeness = (line: Point[], reach: number): number =>
        mean(line.map((point) => likenessAt(point, reach)));
      const inner = lines[(lines.length - 1) >> 1];
      if (likeness(last, 0) > likeness(inner, 0) - SLIP / 3) return false;
      // A template's gaps are seldom exact, so a line may only be a little aside.
      const atEnd = likeness(last, 2);
      return likeness(beyond, 3) - atEnd > SLIP || likeness(inner, 2) - atEnd > 2 * SLIP;
    });
}

/** The mean of the middling ones: not the marks, and not a column of pale question numbers either. */
function usualPatch(patches: Float32Array[]): Float32Array {
  const inks = patches.map(mean);
  const [low, high] = [0.3, 0.62].map((share) => quantile(inks, share));
  return meanOfEach(patches.filter((_, index) => inks[index] >= low && inks[index] <= high));
}

export function fitOf(survey: Survey, snapped: SnappedField[]): Fit {
  const centres = snapped.flatMap(centresOf);
  const patches = centres.map((centre) => inkAround(survey, centre));
  const empty = usualPatch(patches);

  // Bare paper and ruled lines are alike from cell to cell too, but are not bubbles.
  const all = mean(empty);
  const border = Math.max(...BORDER_SIDES.map((side) => mean(side.map((index) => empty[index]))));
  const visible = clamp((8 * (all - border)) / (all + border + 2), 0, 1);
  const [emptyCore, filledCore] = [empty, FILLED].map(coreOf);
  const emptyInk = mean(emptyCore);
  const likenessOf = (patch: Float32Array): number => {
    const core = coreOf(patch);
    const likeEmpty = visible * correlation(core, emptyCore);
    return mean(core) > 1.15 * emptyInk ? Math.max(likeEmpty, correlation(core, filledCore)) : likeEmpty;
  };
  const isBubble = ({ x, y }: Point): boolean =>
    centres.some(
      (centre) => Math.abs(centre.x - x) < 6 * survey.step.x && Math.abs(centre.y - y) < 6 * survey.step.y,
    );
  const likenessNear = ({ x, y }: Point, reach: number): number => {
    const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    return Math.max(
      ...steps.flatMap((down) =>
        steps.map((across) =>
          likenessOf(inkAround(survey, { x: x + across * survey.step.x, y: y + down * survey.step.y })),
        ),
      ),
    );
  };
  const clutterOf = (patch: Float32Array): number => {
    let excess = 0;
    for (const index of BORDER)
      excess += Math.max(0, patch[index] - 1.5 * empty[index] - GRAIN) / BORDER.length;
    return excess / (excess + GRAIN / 3);
  };
  const rows = snapped.map(centresOf).filter(([first, second]) => second && first.y === second.y);
  const besideRows = (side: number): number =>
    mean(
      rows.map((row) => {
        const end = side * Math.max(...row.map(({ x }) => side * x));
        return mean(inkAround(survey, { x: end + side * 1.3 * CELL_PIXELS * survey.step.x, y: row[0].y }));
      }),
    );
  const blocks = groupBy(snapped, ({ field }) => field.block);
  return {
    likeness: mean(patches.map(likenessOf)),
    bubbleness: mean(snapped.flatMap(({ bubbleness }) => bubbleness)),
    clutter: mean(patches.map(clutterOf)),
    numberedOnTheLeft: besideRows(-1) > 1.5 * besideRows(1) + 2,
    slipped:
      all - border > 1
        ? blocks
            .filter((block) => hasSlipped(block, likenessNear, isBubble))
            .map(([{ field }]) => field.block)
        : [],
  };
}

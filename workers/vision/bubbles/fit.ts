import type { Point } from '../../../src/domain/sheet/layout';
import { clamp, evenlySpread, groupBy, mean, meanOfEach, quantile } from '../numbers';
import { hasSlipped } from './slip';
import { centresOf, type SnappedField } from './snap';
import { CELL_PIXELS, GRAIN, type Survey } from './survey';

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
  isNumberedOnTheLeft(): boolean;
}

const CELLS_LOOKED_AT = 160;
/** Below this there is no grid that could have slipped. */
const LEAST_GRID_LIKENESS = 0.25;

const SIDE = CELL_PIXELS + 2;
const PIXELS = Array.from({ length: SIDE * SIDE }, (_, index) => {
  const [x, y] = [(index % SIDE) + 0.5 - SIDE / 2, Math.floor(index / SIDE) + 0.5 - SIDE / 2];
  return { index, x, y, radius: Math.hypot(x, y) };
});
const indicesWhere = (test: (pixel: (typeof PIXELS)[number]) => boolean): number[] =>
  PIXELS.filter(test).map(({ index }) => index);
const CORE = indicesWhere(({ radius }) => radius <= 6.2);
const BORDER = indicesWhere(({ radius }) => radius > 6.2);
const RIMS = (['x', 'y'] as const).map((axis) => indicesWhere((pixel) => Math.abs(pixel[axis]) > 6));
const FILLED = Float32Array.from(PIXELS, ({ radius }) => 1 / (1 + Math.exp(2 * (radius - 4))));

/** The survey's index of the top left pixel of the cell round a point; -1 where that is out of view. */
function cellAt({ width, height, toPixels }: Survey, point: Point): number {
  const { x, y } = toPixels(point);
  const [left, top] = [Math.round(x) - SIDE / 2, Math.round(y) - SIDE / 2];
  return left < 0 || top < 0 || left + SIDE > width || top + SIDE > height ? -1 : top * width + left;
}

function inkAround(survey: Survey, point: Point): Float32Array {
  const patch = new Float32Array(SIDE * SIDE);
  const corner = cellAt(survey, point);
  const { data, width } = survey.even;
  for (let row = 0; corner >= 0 && row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++)
      patch[row * SIDE + column] = 255 - data[corner + row * width + column];
  }
  return patch;
}

/** The mean of the middling ones: not the marks, and not a column of pale question numbers either. */
function usualPatch(patches: Float32Array[]): Float32Array {
  const inks = patches.map((patch) => mean(patch));
  const [low, high] = [0.3, 0.62].map((share) => quantile(inks, share));
  return meanOfEach(patches.filter((_, index) => inks[index] >= low && inks[index] <= high));
}

/** The core's pixels with mean 0 and length 1, ready for correlating. */
function standardised(patch: Float32Array): Float32Array {
  const core = Float32Array.from(CORE, (index) => patch[index]);
  const level = mean(core);
  const length = Math.hypot(...core.map((ink) => ink - level)) || 1;
  return core.map((ink) => (ink - level) / length);
}

/** A cell's correlation with the empty bubble or, if it is darker than that, with a filled one. */
function likenessMeter(survey: Survey, empty: Float32Array, visible: number): (point: Point) => number {
  const { data, width } = survey.even;
  const steps = Int32Array.from(CORE, (index) => Math.floor(index / SIDE) * width + (index % SIDE));
  const [emptyShape, filledShape] = [empty, FILLED].map(standardised);
  const emptyInk = mean(CORE.map((index) => empty[index]));
  return (point) => {
    const corner = cellAt(survey, point);
    if (corner < 0) return 0;
    let sum = 0;
    let squares = 0;
    let likeEmpty = 0;
    let likeFilled = 0;
    for (let index = 0; index < steps.length; index++) {
      const ink = 255 - data[corner + steps[index]];
      sum += ink;
      squares += ink * ink;
      likeEmpty += ink * emptyShape[index];
      likeFilled += ink * filledShape[index];
    }
    const best =
      sum / steps.length > 1.15 * emptyInk ? Math.max(visible * likeEmpty, likeFilled) : visible * likeEmpty;
    return best / Math.sqrt(squares - (sum * sum) / steps.length + 1e-3);
  };
}

/** Bubbles that nearly touch reach into the border, by more or less as the cell is a pixel this way or that. */
function clutterMeter(empty: Float32Array): (patch: Float32Array) => number {
  const allowed = BORDER.map(
    (at) => GRAIN + 1.5 * Math.max(...[0, -1, 1, -SIDE, SIDE].map((step) => empty[at + step] ?? 0)),
  );
  // Where the border is inky anyway, a little more means less.
  const tolerance =
    GRAIN / 3 +
    0.8 *
      Math.max(
        0,
        quantile(
          BORDER.map((at) => empty[at]),
          0.8,
        ) - GRAIN,
      );
  return (patch) => {
    let excess = 0;
    for (let index = 0; index < BORDER.length; index++)
      excess += Math.max(0, patch[BORDER[index]] - allowed[index]) / BORDER.length;
    return excess / (excess + tolerance);
  };
}

function inkBeside(survey: Survey, snapped: SnappedField[], side: 1 | -1): number {
  const rows = snapped.map(centresOf).filter(([first, second]) => first.y === second?.y);
  const ends = rows.map((row) => ({
    x: side * (Math.max(...row.map(({ x }) => side * x)) + 1.3 * CELL_PIXELS * survey.step.x),
    y: row[0].y,
  }));
  return mean(ends.map((end) => mean(inkAround(survey, end))));
}

export function fitOf(survey: Survey, snapped: SnappedField[]): Fit {
  const centres = evenlySpread(snapped, CELLS_LOOKED_AT / snapped[0].bubbleness.length).flatMap(centresOf);
  const patches = centres.map((centre) => inkAround(survey, centre));
  const empty = usualPatch(patches);

  // Bare paper and ruled lines are alike from cell to cell too, but are not bubbles.
  const all = mean(empty);
  const rim = Math.max(...RIMS.map((side) => mean(side.map((index) => empty[index]))));
  const likenessAt = likenessMeter(survey, empty, clamp((8 * (all - rim)) / (all + rim + 2), 0, 1));
  const likeness = mean(centres.map(likenessAt));
  const blocks =
    all - rim > 1 && likeness > LEAST_GRID_LIKENESS ? groupBy(snapped, ({ field }) => field.block) : [];
  const print = { likenessAt, step: survey.step, centres: snapped.flatMap(centresOf) };
  return {
    likeness,
    bubbleness: mean(snapped.flatMap(({ bubbleness }) => bubbleness)),
    clutter: mean(patches.map(clutterMeter(empty))),
    slipped: blocks
      .filter((block) => hasSlipped(block.map(centresOf), print))
      .map(([{ field }]) => field.block),
    isNumberedOnTheLeft: () => inkBeside(survey, snapped, -1) > 1.5 * inkBeside(survey, snapped, 1) + 2,
  };
}

import type { Field, Point } from '../../../src/domain/sheet/layout';
import type { Grid } from './grid';
import { CELL_PIXELS, type Survey } from './survey';

/** Pixels of the survey, each way. Two thirds of a cell: further, and the next row would fit as well. */
const REACH = 8;
const SIDE = 2 * REACH + 1;
/** In bubbleness for each bubble: the cost of straying half a cell, and of one pixel's step from the row before. */
const STRAYING_COST = 0.1;
const STEP_COST = 0.08;

export interface SnappedField {
  field: Field;
  /** In layout units. */
  shift: Point;
  bubbleness: number[];
}

export const centresOf = ({ field, shift }: SnappedField): Point[] =>
  field.bubbles.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));

const shiftAt = (index: number): Point => ({
  x: (index % SIDE) - REACH,
  y: Math.floor(index / SIDE) - REACH,
});

const bestOf = (scores: Float32Array): number => scores.indexOf(Math.max(...scores));

function pixelOf(survey: Survey, point: Point): number {
  const { x, y } = survey.toPixels(point);
  return Math.round(y) * survey.width + Math.round(x);
}

/** The field's mean bubbleness at every shift. */
function scoresOf(survey: Survey, { bubbles }: Field): Float32Array {
  const { width, bubbleness } = survey;
  const scores = new Float32Array(SIDE * SIDE);
  const share = 1 / bubbles.length;
  for (const bubble of bubbles) {
    const corner = pixelOf(survey, bubble) - REACH * (width + 1);
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) scores[y * SIDE + x] += share * bubbleness[corner + y * width + x];
    }
  }
  return scores;
}

function strayingCosts(from: Point): Float32Array {
  return Float32Array.from({ length: SIDE * SIDE }, (_, index) => {
    const { x, y } = shiftAt(index);
    return (STRAYING_COST * ((x - from.x) ** 2 + (y - from.y) ** 2)) / (CELL_PIXELS / 2) ** 2;
  });
}

const before = new Float32Array(SIDE * SIDE);
const from = new Uint16Array(SIDE * SIDE);

/** Lets each shift take over from the one `stride` to either side of it, at the cost of a step. */
function spread(totals: Float32Array, origins: Uint16Array, stride: number): void {
  before.set(totals);
  from.set(origins);
  const [columns, rows] = stride === 1 ? [SIDE - 1, SIDE] : [SIDE, SIDE - 1];
  for (let row = 0; row < rows; row++) {
    for (let index = row * SIDE; index < row * SIDE + columns; index++) {
      const better = before[index] > before[index + stride] ? index : index + stride;
      const worse = 2 * index + stride - better;
      if (before[better] - STEP_COST <= totals[worse]) continue;
      totals[worse] = before[better] - STEP_COST;
      origins[worse] = from[better];
    }
  }
}

const UNMOVED = Uint16Array.from({ length: SIDE * SIDE }, (_, index) => index);

/** Viterbi: one shift for each field of a block, changing slowly from row to row as bent paper does. */
function smoothPath(rows: Float32Array[], costs: Float32Array): number[] {
  const totals = new Float32Array(SIDE * SIDE);
  const trail = rows.map((scores) => {
    const origins = UNMOVED.slice();
    spread(totals, origins, 1);
    spread(totals, origins, SIDE);
    for (let index = 0; index < totals.length; index++) totals[index] += scores[index] - costs[index];
    return origins;
  });
  const path = [bestOf(totals)];
  for (let row = rows.length - 1; row > 0; row--) path.unshift(trail[row][path[0]]);
  return path;
}

/** Moves each field onto the print under it: first the whole page together, then row by row. */
export function snap(survey: Survey, { blocks, fields }: Grid): SnappedField[] {
  const scores = blocks.map((block) => block.map((field) => scoresOf(survey, field)));
  const together = strayingCosts({ x: 0, y: 0 }).map((cost) => -cost);
  for (const row of scores.flat()) {
    for (let index = 0; index < row.length; index++) together[index] += row[index] / fields.length;
  }
  const costs = strayingCosts(shiftAt(bestOf(together)));
  // A few bubbles are weak evidence, and would as soon settle on a word beside them.
  const caution = (block: Field[]): number => Math.max(1, 30 / (block.length * block[0].bubbles.length));
  return blocks.flatMap((block, blockIndex) =>
    smoothPath(
      scores[blockIndex],
      costs.map((cost) => cost * caution(block)),
    ).map((index, row) => {
      const field = block[row];
      const { x, y } = shiftAt(index);
      return {
        field,
        shift: { x: x * survey.step.x, y: y * survey.step.y },
        bubbleness: field.bubbles.map(
          (bubble) => survey.bubbleness[pixelOf(survey, bubble) + y * survey.width + x],
        ),
      };
    }),
  );
}

import type { Box, Point } from '../../../src/domain/sheet/layout';
import { clamp, mean, median } from '../numbers';
import { between, type Plane, transposed } from './plane';
import { depthsAlong, eraseRule, lineness, peakNear, type Rule, rowAt, ruleThrough, STRIP } from './rules';

/** Millimetres: how far a box may lie from where the anchors put it, and one rule from where the last one does. */
const SLIP = { box: 3, rule: 1.6 };
/** Of a side of the frame. A longer gap means that something lies over the box. */
const LONGEST_GAP_MM = 9;
/** Depths: below the first there is no frame to see, and below the second a copier may have broken it. */
const FRAME = { palest: 0.02, solid: 0.12 };
const COST = { step: 0.15, offset: 0.004 };

/** Where a box's print really lies in a view. */
export interface FoundFrame {
  /** From the top of the frame to its foot. */
  across: Rule[];
  /** The left side and the right one, with rows and columns exchanged. */
  down: Rule[];
  isCovered: boolean;
}

/** How far a point is inside the frame. Negative outside it. */
export function insideBy({ across, down }: FoundFrame, { x, y }: Point): number {
  const [top, foot] = [across[0], across[across.length - 1]];
  return Math.min(y - rowAt(top, x), rowAt(foot, x) - y, x - rowAt(down[0], y), rowAt(down[1], y) - x);
}

/** The offset from `expected` in each strip that gathers the most line with the fewest steps, by Viterbi. */
function bestOffsets(scoreOf: (strip: number, offset: number) => number, strips: number, reach: number) {
  let paths = Array.from({ length: 2 * reach + 1 }, () => ({ score: 0, offsets: [] as number[] }));
  for (let strip = 0; strip < strips; strip++) {
    paths = paths.map((level, state, before) => {
      let best = level;
      for (const other of [before[state - 1], before[state + 1]])
        if (other && other.score - COST.step > best.score)
          best = { ...other, score: other.score - COST.step };
      const offset = state - reach;
      const gain = scoreOf(strip, offset) - COST.offset * Math.abs(offset);
      return { score: best.score + gain, offsets: [...best.offsets, offset] };
    });
  }
  return paths.reduce((best, path) => (path.score > best.score ? path : best)).offsets;
}

/** Lines that are printed at `rows`, from column `left` to `right`. */
function follow(depth: Plane, rows: number[], left: number, right: number, scale: number): Rule[] {
  const lines = lineness(depth);
  const first = clamp(Math.ceil(left / STRIP), 0, lines.width - 1);
  const count = clamp(Math.floor(right / STRIP) - first, 1, lines.width - first);
  // By its root, so that a long pale line outweighs a short black one.
  const score = (strip: number, row: number): number => Math.sqrt(between(lines, first + strip, row));
  const leading = [rows[0], ...(rows.length > 3 ? rows.slice(1, 3) : rows.slice(1))];
  let shifts = bestOffsets(
    (strip, offset) => mean(leading.map((row) => score(strip, row + offset))),
    count,
    Math.round(SLIP.box * scale),
  );
  const from = Math.max(0, Math.floor(left - SLIP.rule * scale));
  const to = Math.min(depth.width, Math.ceil(right + SLIP.rule * scale));
  return rows.map((row) => {
    const expected = shifts.map((shift) => Math.round(row + shift));
    const offsets = bestOffsets(
      (strip, offset) => score(strip, expected[strip] + offset),
      count,
      Math.round(SLIP.rule * scale),
    );
    const found = offsets.map((offset, strip) => peakNear(lines, first + strip, expected[strip] + offset));
    const rule = ruleThrough(found, first, from, to);
    shifts = found.map((_, strip) => rowAt(rule, (first + strip + 0.5) * STRIP) - row);
    return rule;
  });
}

/** The part of the rule between two lines that cross it, and a little more for their thickness. */
function clipped(rule: Rule, [start, end]: Rule[]): Rule {
  const from = Math.max(rule.from, Math.floor(rowAt(start, rule.rows[0])) - 2);
  const to = Math.ceil(rowAt(end, rule.rows[rule.rows.length - 1])) + 3;
  return { from, rows: rule.rows.subarray(from - rule.from, to - rule.from) };
}

function longestGap(depths: Float32Array, least: number): number {
  let [longest, gap] = [0, 0];
  for (const value of depths) {
    gap = value < least ? gap + 1 : 0;
    longest = Math.max(longest, gap);
  }
  return longest;
}

/** `box` and the rules' `rows` are in the view's pixels, `scale` of them to a millimetre. */
export function withoutFrame(
  depth: Plane,
  box: Box,
  rows: number[],
  scale: number,
): { depth: Plane; frame: FoundFrame } {
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const turned = transposed(depth);
  const sides = follow(turned, [box.x, right], box.y, bottom, scale);
  const [start, end] = sides.map((side) => median(side.rows));
  const across = follow(depth, [box.y, ...rows, bottom], start, end, scale).map((rule) =>
    clipped(rule, sides),
  );
  const ends = [across[0], across[across.length - 1]];
  const down = sides.map((side) => clipped(side, ends));

  const outline = [
    ...ends.map((end) => depthsAlong(depth, end)),
    ...down.map((end) => depthsAlong(turned, end)),
  ];
  const usual = Math.max(median(outline[0]), median(outline[1]));
  const isCovered =
    usual < FRAME.palest ||
    (usual > FRAME.solid && outline.some((side) => longestGap(side, 0.2 * usual) > LONGEST_GAP_MM * scale));

  for (const side of down) eraseRule(turned, side);
  const bare = transposed(turned);
  for (const rule of across) eraseRule(bare, rule);
  return { depth: bare, frame: { across, down, isCovered } };
}

// Printed lines that run across a plane. Those that run down it are found in its transpose.
import { clamp, mean, median, quantile } from '../numbers';
import { cv } from '../opencv';
import { baseline } from './ink';
import { between, changed, type Plane } from './plane';

/** Pixels across one column of `lineness`. */
export const STRIP = 16;
const SHORTEST_RUN = 11;
/** Pixels from a rule's middle to bare paper, at most. */
const REACH = 6;
/** A rule's look is taken afresh for each block of columns, from a window much longer than any stroke. */
const BLOCK = 64;
const WINDOW = 192;
/** A rule's darkness varies along it, so a little more is taken out. */
const SURPLUS = 1.1;

/** A line from column `from` on, with its row in each column. */
export interface Rule {
  from: number;
  rows: Float32Array;
}

export const rowAt = ({ from, rows }: Rule, x: number): number =>
  rows[clamp(Math.round(x) - from, 0, rows.length - 1)];

/** For each strip and row, the depth of a thin unbroken line there. Writing seldom runs level for so long. */
export function lineness(depth: Plane): Plane {
  const strips = Math.max(1, Math.floor(depth.width / STRIP));
  const runs = changed(depth, (mat, own) => {
    cv.blur(mat, mat, new cv.Size(3, 1));
    const run = own(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(SHORTEST_RUN, 1)));
    cv.morphologyEx(mat, mat, cv.MORPH_OPEN, run);
    const whole = own(mat.roi(new cv.Rect(0, 0, Math.min(depth.width, strips * STRIP), depth.height)));
    cv.resize(whole, mat, new cv.Size(strips, depth.height), 0, 0, cv.INTER_AREA);
  });
  const aside = (at: number, side: number): number => runs.data[at + side * 4 * strips] ?? 0;
  const data = runs.data.map((value, at) => Math.max(0, value - (aside(at, -1) + aside(at, 1)) / 2));
  return { ...runs, data };
}

/** The top of the peak at that row, between pixels. */
export function peakNear(lines: Plane, strip: number, row: number): number {
  const [above, here, below] = [-1, 0, 1].map((step) => between(lines, strip, row + step));
  const bend = 2 * here - above - below;
  return bend > 0 ? row + clamp((below - above) / (2 * bend), -1, 1) : row;
}

/** Smoothly through a row for each strip from `firstStrip` on, and straight on to the columns `from` and `to`. */
export function ruleThrough(stripRows: number[], firstStrip: number, from: number, to: number): Rule {
  const last = stripRows.length - 1;
  const smoothed = (rows: number[], reach: number, middle: (values: number[]) => number): number[] =>
    rows.map((_, at) => {
      const side = Math.min(reach, at, last - at);
      return middle(rows.slice(at - side, at + side + 1));
    });
  const knots = smoothed(smoothed(stripRows, 2, median), 1, mean);
  const rows = Float32Array.from({ length: to - from }, (_, column) => {
    const place = (from + column + 0.5) / STRIP - 0.5 - firstStrip;
    const knot = clamp(Math.floor(place), 0, Math.max(0, last - 1));
    return knots[knot] + ((knots[knot + 1] ?? knots[knot]) - knots[knot]) * (place - knot);
  });
  return { from, rows };
}

/** The plane along the rule, one array for each row from `REACH` above it to `REACH` below. */
const bandOf = (depth: Plane, { from, rows }: Rule): Float32Array[] =>
  Array.from({ length: 2 * REACH + 1 }, (_, step) =>
    rows.map((row, column) => between(depth, from + column, row + step - REACH)),
  );

function profilesOf(band: Float32Array[]): number[][] {
  return Array.from({ length: Math.ceil(band[0].length / BLOCK) }, (_, block) => {
    const middle = (block + 0.5) * BLOCK;
    const window = (row: Float32Array) => row.subarray(Math.max(0, middle - WINDOW), middle + WINDOW);
    return band.map((row) => Math.max(0, quantile(window(row), 0.42)));
  });
}

const overThree = (values: Float32Array): Float32Array =>
  values.map((value, at) => ((values[at - 1] ?? value) + value + (values[at + 1] ?? value)) / 3);

/** Columns where ink meets the rule from above or below, or where there is more ink than the rule accounts for. */
function writtenColumns(band: Float32Array[], profiles: number[][], thickness: number): boolean[] {
  const extra = (step: number, column: number): number =>
    band[REACH + step][column] - profiles[Math.floor(column / BLOCK)][REACH + step];
  const onRule = band[0].map((_, column) => {
    let sum = 0;
    for (let step = -thickness; step <= thickness; step++) sum += extra(step, column);
    return sum;
  });
  const beside = [-1, 1].map((side) => band[0].map((_, column) => extra(side * (thickness + 1), column)));
  const ruleInk = median(profiles.map((profile) => mean(profile) * profile.length));
  const standsOut = (values: Float32Array, spreads: number, least: number): boolean[] => {
    const smooth = overThree(values);
    const { level, spread } = baseline(smooth);
    return Array.from(smooth, (value) => value - level > Math.max(spreads * spread, least));
  };
  const tests = [standsOut(onRule, 4.5, 0.3 * ruleInk), ...beside.map((row) => standsOut(row, 3.5, 0.05))];
  const hits = tests[0].map((_, column) => tests.some((test) => test[column]));
  return hits.map((_, column) => hits.slice(Math.max(0, column - 2), column + 3).includes(true));
}

function examined(depth: Plane, rule: Rule) {
  const band = bandOf(depth, rule);
  const profiles = profilesOf(band);
  const usual = band.map((_, step) => median(profiles.map((profile) => profile[step])));
  let thickness = 1;
  const isOnRule = (step: number): boolean =>
    Math.min(usual[REACH - step], usual[REACH + step]) > 0.15 * usual[REACH];
  while (thickness < REACH - 2 && isOnRule(thickness + 1)) thickness++;
  return { band, profiles, thickness, written: writtenColumns(band, profiles, thickness) };
}

/** Letters that stand on a rule draw its path up towards them, so it is centred again by its bare columns. */
function centred(depth: Plane, rule: Rule): Rule {
  const { band, thickness, written } = examined(depth, rule);
  const steps = Array.from({ length: 2 * thickness + 1 }, (_, index) => index - thickness);
  const knots = Array.from({ length: Math.ceil(written.length / STRIP) }, (_, strip) => {
    let [ink, moment] = [0, 0];
    for (let column = Math.max(0, (strip - 1) * STRIP); column < (strip + 2) * STRIP; column++) {
      if (written[column] !== false) continue;
      for (const step of steps) {
        ink += band[REACH + step][column];
        moment += band[REACH + step][column] * step;
      }
    }
    return ink > 1 ? clamp(moment / ink, -1, 1) : 0;
  });
  const { rows: shifts } = ruleThrough(knots, 0, 0, written.length);
  return { ...rule, rows: rule.rows.map((row, column) => row + shifts[column]) };
}

/**
 * Takes the rule out in place. Under writing only the rule's own darkness is divided out, so a stroke that
 * crosses it, or a point or a minus sign that lies on it, stays whole.
 */
export function eraseRule(depth: Plane, found: Rule): void {
  const rule = centred(depth, found);
  const { profiles, thickness, written } = examined(depth, rule);
  rule.rows.forEach((row, column) => {
    const profile = profiles[Math.floor(column / BLOCK)];
    const last = Math.min(depth.height, row + thickness + 2);
    for (let y = Math.max(0, Math.ceil(row - thickness - 2)); y < last; y++) {
      const at = y * depth.width + rule.from + column;
      const place = y - row + REACH;
      const step = Math.floor(place);
      const printed = Math.min(0.8, profile[step] + (profile[step + 1] - profile[step]) * (place - step));
      const isBare = !written[column] && Math.abs(y - row) <= thickness + 1;
      depth.data[at] = isBare ? 0 : (depth.data[at] - SURPLUS * printed) / (1 - printed);
    }
  });
}

/** How deep the rule is in each of its columns. */
export const depthsAlong = (depth: Plane, { from, rows }: Rule): Float32Array =>
  overThree(rows.map((row, column) => between(depth, from + column, row)));

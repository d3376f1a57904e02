import type { Point } from '../../../src/domain/sheet/layout';
import { evenlySpread } from '../numbers';
import type { Mark } from './marks';

const POINTS = 6000;
const DEGREE = Math.PI / 180;

export function inkPoints(marks: Mark[], width: number): Point[] {
  const pixels = marks.flatMap((mark) => mark.pixels);
  return evenlySpread(pixels, POINTS).map((at) => ({ x: at % width, y: Math.floor(at / width) }));
}

/** How strongly the points gather into lines at that angle, clockwise from level, with bins of `bin` pixels. */
export function lining(points: Point[], angle: number, bin: number): number {
  const [cos, sin] = [Math.cos(angle) / bin, Math.sin(angle) / bin];
  const reach = Math.ceil(points.reduce((most, { x, y }) => Math.max(most, x + y), 0) / bin) + 4;
  const counts = new Float32Array(2 * reach);
  for (const { x, y } of points) {
    const place = y * cos - x * sin + reach;
    counts[place | 0] += 1 - (place % 1);
    counts[(place | 0) + 1] += place % 1;
  }
  let sum = 0;
  for (let at = 3; at < counts.length; at++) sum += (counts[at] - counts[at - 3]) ** 2;
  return sum;
}

/** The angle of the lines, or of what runs square to them: within 45° of level. */
export function slopeOf(points: Point[], bin: number): number {
  const best = (angles: number[]): number =>
    angles
      .map((angle) => ({ angle, score: lining(points, angle, bin) }))
      .reduce((a, b) => (b.score > a.score ? b : a)).angle;
  const rough = best(Array.from({ length: 180 }, (_, step) => step * DEGREE));
  const angle = best([0, -0.5, -0.25, 0.25, 0.5].map((step) => rough + step * DEGREE));
  return angle - (Math.PI / 2) * Math.round(angle / (Math.PI / 2));
}

import type { Point } from '../../../src/domain/sheet/layout';
import { asQuad, crossing, isInside, type Line, type Quad, quadArea } from '../geometry/placement';
import { subsetsOfFour } from '../numbers';
import { cv, type Mat, type Own } from '../opencv';

const SMALLEST_PAGE = 0.06;
const MOST_LINES = 12;

/** Drops the side whose neighbours meet nearest behind it, until four are left. That also mends a torn corner. */
function fourCorners(hull: Point[]): Point[] {
  const corners = [...hull];
  while (corners.length > 4) {
    const options = corners.map((start, index) => {
      const [before, end, after] = [-1, 1, 2].map(
        (step) => corners[(index + step + corners.length) % corners.length],
      );
      const meeting = crossing([before, start], [end, after]);
      const behind =
        (meeting.x - start.x) * (start.x - before.x) + (meeting.y - start.y) * (start.y - before.y) >= 0;
      return { index, meeting, added: behind ? Math.abs(quadArea([start, meeting, end, start])) : Infinity };
    });
    const { index, meeting } = options.reduce((best, option) =>
      option.added < best.added || Number.isNaN(best.added) ? option : best,
    );
    corners[index] = meeting;
    corners.splice((index + 1) % corners.length, 1);
  }
  return corners;
}

/** The large four-sided shapes in a mask, largest first. */
export function quadsInMask(mask: Mat, own: Own): Quad[] {
  const outlines = own(new cv.MatVector());
  cv.findContours(mask, outlines, own(new cv.Mat()), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
  const hull = own(new cv.Mat());
  const quads: Quad[] = [];
  for (let index = 0; index < outlines.size(); index++) {
    const outline = own(outlines.get(index));
    if (outline.rows < 4) continue;
    cv.convexHull(outline, hull);
    const area = cv.contourArea(hull);
    if (area < SMALLEST_PAGE * mask.rows * mask.cols) continue;
    const points = Array.from({ length: hull.rows }, (_, at) => ({
      x: hull.data32S[2 * at] + 0.5,
      y: hull.data32S[2 * at + 1] + 0.5,
    }));
    const quad = points.length >= 4 && asQuad(fourCorners(points));
    if (quad && quadArea(quad) < 1.15 * area) quads.push(quad);
  }
  return quads.sort((a, b) => quadArea(b) - quadArea(a));
}

function longestLines(edges: Mat, own: Own): Line[] {
  const found = own(new cv.Mat());
  cv.HoughLines(edges, found, 1.5, Math.PI / 180, Math.min(edges.rows, edges.cols) / 7);
  const numbers = found.data32F;
  const lines: Line[] = [];
  const centre = { x: edges.cols / 2, y: edges.rows / 2 };
  const kept: { angle: number; offset: number }[] = [];
  for (let index = 0; index < numbers.length && lines.length < MOST_LINES; index += 2) {
    const [reach, angle] = [numbers[index], numbers[index + 1]];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const offset = reach - centre.x * cos - centre.y * sin;
    const isRepeat = kept.some((other) => {
      const alike = Math.cos(other.angle - angle);
      return Math.abs(alike) > 0.99 && Math.abs(other.offset - Math.sign(alike) * offset) < 14;
    });
    if (isRepeat) continue;
    kept.push({ angle, offset });
    lines.push([
      { x: reach * cos, y: reach * sin },
      { x: reach * cos - sin, y: reach * sin + cos },
    ]);
  }
  return lines;
}

/** Every four-sided shape that the longest straight edges make, even where other edges cross it. */
export function quadsOfLines(edges: Mat, own: Own): Quad[] {
  const size = { width: edges.cols * 1.1, height: edges.rows * 1.1 };
  const isNear = ({ x, y }: Point): boolean =>
    isInside({ x: x + edges.cols * 0.05, y: y + edges.rows * 0.05 }, size);
  return [...subsetsOfFour(longestLines(edges, own))]
    .flatMap(([a, b, c, d]) => [
      [a, b, c, d],
      [a, b, d, c],
      [a, c, b, d],
    ])
    .map((sides) => sides.map((side, index) => crossing(side, sides[(index + 1) % 4])))
    .flatMap((corners) => [corners.every(isNear) && asQuad(corners)].filter((quad) => Array.isArray(quad)))
    .filter((quad) => quadArea(quad) > SMALLEST_PAGE * edges.rows * edges.cols)
    .sort((a, b) => quadArea(b) - quadArea(a));
}

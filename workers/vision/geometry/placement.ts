import type { Box, Point, Size } from '../../../src/domain/sheet/layout';
import { cv, withOpenCv } from '../opencv';

/** Takes a point of the layout to the photo's pixels. */
export type Placement = (point: Point) => Point;

/** Four corners, clockwise. */
export type Quad = Point[];

export interface Match {
  layout: Point;
  photo: Point;
}

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

export const scaled = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

export const cornersOf = ({ width, height }: Size): Quad => [
  { x: 0, y: 0 },
  { x: width, y: 0 },
  { x: width, y: height },
  { x: 0, y: height },
];

export const isInside = ({ x, y }: Point, { width, height }: Size): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height;

/** Negative outside the picture. */
export const distanceToBorder = ({ x, y }: Point, { width, height }: Size): number =>
  Math.min(x, y, width - x, height - y);

/** Positive where the way from `a` through `b` to `c` bends clockwise. */
export const turn = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

/** Through two points, and on past them. */
export type Line = [Point, Point];

export function crossing([a, b]: Line, [c, d]: Line): Point {
  const share =
    ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) /
    ((b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x));
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

export const quadArea = ([a, b, c, d]: Quad): number => (turn(a, b, c) + turn(c, d, a)) / 2;

/** Clockwise from the corner nearest the top left; undefined unless the points could be a rectangle's corners. */
export function asQuad<Corner extends Point>(points: Corner[]): Corner[] | undefined {
  const centre = scaled(
    { x: points.reduce((sum, { x }) => sum + x, 0), y: points.reduce((sum, { y }) => sum + y, 0) },
    1 / 4,
  );
  const angle = ({ x, y }: Point): number => Math.atan2(y - centre.y, x - centre.x);
  const ring = points.toSorted((a, b) => angle(a) - angle(b));
  const corners = [0, 1, 2, 3].map((start) => turned(ring, start));
  if (corners.some(([a, b, c]) => !(turn(a, b, c) > 0.55 * distance(a, b) * distance(b, c))))
    return undefined;
  const level = ([a, b, c, d]: Quad): number =>
    (b.x - a.x + c.x - d.x) / (distance(a, b) + distance(c, d)) +
    (d.y - a.y + c.y - b.y) / (distance(a, d) + distance(b, c));
  return corners.reduce((best, quad) => (level(quad) > level(best) ? quad : best));
}

export const turned = <Corner>(quad: Corner[], quarters: number): Corner[] => [
  ...quad.slice(quarters),
  ...quad.slice(0, quarters),
];

const projective =
  ([a, b, c, d, e, f, g, h, i]: number[]): Placement =>
  ({ x, y }) => {
    const depth = g * x + h * y + i;
    return { x: (a * x + b * y + c) / depth, y: (d * x + e * y + f) / depth };
  };

/** In closed form, since thousands of guesses are tried for one photo. */
export function boxOntoQuad(box: Box, [p, q, r, s]: Quad): Placement {
  const skewX = p.x - q.x + r.x - s.x;
  const skewY = p.y - q.y + r.y - s.y;
  const determinant = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  const g = (skewX * (s.y - r.y) - (s.x - r.x) * skewY) / determinant;
  const h = ((q.x - r.x) * skewY - skewX * (q.y - r.y)) / determinant;
  const [a, d] = [q.x * (g + 1) - p.x, q.y * (g + 1) - p.y];
  const [b, e] = [s.x * (h + 1) - p.x, s.y * (h + 1) - p.y];
  const fromUnitSquare = projective([a, b, p.x, d, e, p.y, g, h, 1]);
  return ({ x, y }) => fromUnitSquare({ x: (x - box.x) / box.width, y: (y - box.y) / box.height });
}

/** The flat page that best explains the matches. With `tolerance`, in pixels, wrong matches are set aside. */
export function fitFlatPage(matches: Match[], tolerance?: number): Placement | undefined {
  if (matches.length < 4) return undefined;
  return withOpenCv((own) => {
    const [from, to] = (['layout', 'photo'] as const).map((side) =>
      own(
        cv.matFromArray(
          matches.length,
          1,
          cv.CV_32FC2,
          matches.flatMap((match) => [match[side].x, match[side].y]),
        ),
      ),
    );
    const matrix = own(cv.findHomography(from, to, tolerance ? cv.RANSAC : 0, tolerance ?? 0));
    return matrix.empty() ? undefined : projective([...matrix.data64F]);
  });
}

/** The photo's pixels for one unit of the layout, to the right and downwards. */
export function axesAt(place: Placement, { x, y }: Point): { centre: Point; right: Point; down: Point } {
  const centre = place({ x, y });
  const [right, down] = [place({ x: x + 1, y }), place({ x, y: y + 1 })].map((point) => ({
    x: point.x - centre.x,
    y: point.y - centre.y,
  }));
  return { centre, right, down };
}

export function scaleAt(place: Placement, point: Point): number {
  const { right, down } = axesAt(place, point);
  return Math.sqrt(Math.abs(right.x * down.y - right.y * down.x));
}

import type { Point } from '../../../src/domain/sheet/layout';
import { asQuad, distance, type Quad, quadArea, scaled } from '../geometry/placement';
import { type Grey, reduced, sample, toMat } from '../image/grey';
import { median } from '../numbers';
import { cv, type Mat, type Own, withOpenCv } from '../opencv';

const SEARCH_SIZE = 520;
const SMALLEST_PAGE = 0.06;
const EDGE_SAMPLES = 20;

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
export function quadsIn(mask: Mat, own: Own): Quad[] {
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

/** The page against the desk, by several means: a shadow or a pale desk defeats any one of them. */
const SEPARATIONS: ((plain: Mat, mask: Mat, own: Own) => void)[] = [
  (plain, mask) => cv.threshold(plain, mask, 0, 255, cv.THRESH_BINARY | cv.THRESH_OTSU),
  (plain, mask) => {
    const level = cv.threshold(plain, mask, 0, 255, cv.THRESH_BINARY | cv.THRESH_OTSU);
    cv.threshold(plain, mask, level * 0.55, 255, cv.THRESH_BINARY);
  },
  (plain, mask, own) => edges(plain, mask, own, 60),
  (plain, mask, own) => edges(plain, mask, own, 20),
];

function edges(plain: Mat, mask: Mat, own: Own, strength: number): void {
  cv.Canny(plain, mask, strength / 2, strength);
  cv.dilate(mask, mask, own(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(3, 3))));
}

/** Where the brightness changes most, within `reach` to either side of the line from `from` to `to`. */
function edgePoints(photo: Grey, from: Point, to: Point, reach: number): Point[] {
  const normal = scaled({ x: from.y - to.y, y: to.x - from.x }, 1 / distance(from, to));
  return Array.from({ length: EDGE_SAMPLES }, (_, index) => {
    const along = (index + 0.7) / (EDGE_SAMPLES + 0.4);
    const at = (offset: number): Point => ({
      x: from.x + (to.x - from.x) * along + normal.x * offset,
      y: from.y + (to.y - from.y) * along + normal.y * offset,
    });
    const brightness = (offset: number): number => sample(photo, at(offset).x, at(offset).y);
    let best = { offset: 0, step: 4 };
    for (let offset = -reach; offset <= reach; offset++) {
      const step =
        brightness(offset + 1) + brightness(offset + 3) - brightness(offset - 1) - brightness(offset - 3);
      const favoured = step * (1 - (0.3 * Math.abs(offset)) / reach);
      if (favoured > best.step) best = { offset, step: favoured };
    }
    return at(best.offset);
  });
}

/** Theil–Sen, so that a torn corner or a thumb does not pull the line. */
function lineThrough(points: Point[]): [Point, Point] {
  const [first, last] = [points[0], points[points.length - 1]];
  const along = scaled({ x: last.x - first.x, y: last.y - first.y }, 1 / distance(first, last));
  const local = points.map(({ x, y }) => ({ u: x * along.x + y * along.y, v: y * along.x - x * along.y }));
  const slope = median(
    local.flatMap((a, index) => local.slice(index + 1).map((b) => (b.v - a.v) / (b.u - a.u))),
  );
  const height = median(local.map(({ u, v }) => v - slope * u));
  const at = (u: number): Point => ({
    x: u * along.x - (height + slope * u) * along.y,
    y: u * along.y + (height + slope * u) * along.x,
  });
  return [at(0), at(1000)];
}

function crossing([a, b]: [Point, Point], [c, d]: [Point, Point]): Point {
  const share =
    ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) /
    ((b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x));
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** Each corner is where the nearer halves of its two sides meet, which also holds when the sides are bowed. */
function sharpened(photo: Grey, quad: Quad): Quad {
  const reach = Math.ceil(Math.sqrt(quadArea(quad)) / 45);
  const sides = quad.map((corner, index) => edgePoints(photo, corner, quad[(index + 1) % 4], reach));
  return quad.map((rough, index) => {
    const before = lineThrough((sides.at(index - 1) as Point[]).slice(EDGE_SAMPLES / 2));
    const corner = crossing(before, lineThrough(sides[index].slice(0, EDGE_SAMPLES / 2)));
    return distance(corner, rough) < 5 * reach ? corner : rough;
  });
}

/** Guesses at the paper's corners, the likeliest first. Each costs work, so take only as many as needed. */
export function* pageOutlines(photo: Grey): Generator<Quad> {
  const { image, factor } = reduced(photo, SEARCH_SIZE);
  const tried: Quad[] = [];
  for (const separate of SEPARATIONS) {
    const quads = withOpenCv((own) => {
      const plain = toMat(image, own);
      const mask = own(new cv.Mat());
      cv.morphologyEx(
        plain,
        plain,
        cv.MORPH_CLOSE,
        own(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(5, 5))),
      );
      cv.blur(plain, plain, new cv.Size(3, 3));
      separate(plain, mask, own);
      return quadsIn(mask, own);
    });
    for (const rough of quads.slice(0, 2)) {
      const quad = sharpened(
        photo,
        rough.map((corner) => scaled(corner, factor)),
      );
      if (tried.some((other) => other.every((corner, index) => distance(corner, quad[index]) < 2 * factor)))
        continue;
      tried.push(quad);
      yield quad;
    }
  }
}

import type { Point } from '../../../src/domain/sheet/layout';
import {
  crossing,
  distance,
  distanceToBorder,
  type Line,
  type Quad,
  quadArea,
  scaled,
} from '../geometry/placement';
import { type Grey, sample } from '../image/grey';
import { median, shareOf } from '../numbers';

const SAMPLES = 20;
/** The least rise in brightness, as a share, from the desk to the paper. */
const FAINTEST_EDGE = 0.04;

/** Along the line: for each sample, a function from the distance to its right to the point there. */
function crossSections([from, to]: Line): ((offset: number) => Point)[] {
  const normal = scaled({ x: from.y - to.y, y: to.x - from.x }, 1 / distance(from, to));
  return Array.from({ length: SAMPLES }, (_, index) => {
    const along = (index + 0.7) / (SAMPLES + 0.4);
    return (offset) => ({
      x: from.x + (to.x - from.x) * along + normal.x * offset,
      y: from.y + (to.y - from.y) * along + normal.y * offset,
    });
  });
}

/** Where, near the line, the picture turns brighter to its right. By ratio, which holds in shadow. */
function edgePoints(image: Grey, line: Line, reach: number): { point: Point; found: boolean }[] {
  return crossSections(line).map((at) => {
    const profile = Array.from({ length: 2 * reach + 7 }, (_, index) => at(index - reach - 3)).map(
      ({ x, y }) => sample(image, x, y),
    );
    let best = { offset: 0, rise: FAINTEST_EDGE };
    for (let offset = -reach; offset <= reach; offset++) {
      const middle = offset + reach + 3;
      const [outside, inside] = [
        profile[middle - 1] + profile[middle - 3],
        profile[middle + 1] + profile[middle + 3],
      ];
      const rise = ((inside - outside) / (inside + outside + 30)) * (1 - (0.3 * Math.abs(offset)) / reach);
      if (rise > best.rise) best = { offset, rise };
    }
    return { point: at(best.offset), found: best.rise > FAINTEST_EDGE };
  });
}

/** Theil–Sen, so that a torn corner or a thumb does not pull the line. */
function lineThrough(points: Point[]): Line {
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

const sidesOf = (quad: Quad): Line[] => quad.map((corner, index) => [corner, quad[(index + 1) % 4]]);

/** Each corner is where the nearer halves of its two sides meet, which also holds when the sides are bowed. */
export function sharpened(photo: Grey, quad: Quad): Quad {
  const reach = Math.ceil(Math.sqrt(quadArea(quad)) / 45);
  const sides = sidesOf(quad).map((side) => edgePoints(photo, side, reach).map(({ point }) => point));
  return quad.map((rough, index) => {
    const before = lineThrough(sides[(index + 3) % 4].slice(SAMPLES / 2));
    const corner = crossing(before, lineThrough(sides[index].slice(0, SAMPLES / 2)));
    return distance(corner, rough) < 5 * reach ? corner : rough;
  });
}

/** The share of the outline's worst side that runs along an edge of something brighter, or along the picture's own. */
export function edgeSupport(image: Grey, quad: Quad): number {
  const supports = sidesOf(quad).map((side) =>
    shareOf(edgePoints(image, side, 2), ({ point, found }) => found || distanceToBorder(point, image) < 3),
  );
  return Math.min(...supports);
}

// Finds like answers without comparing every pair.
import { likeness, type Point } from './kernel';

export interface Neighbour {
  index: number;
  likeness: number;
  /** Roughly how much of a mark for the one carries over to the other. */
  reach: number;
}

/** Like answers have like priors, so each is compared only with this many below it in that order. */
const WINDOW = 120;
export const RELATED = 0.6;
const ALIKE = 0.9;

/** For each answer, those related to it, the most alike first. */
export function neighboursOf(points: Point[]): Neighbour[][] {
  const order = [...points.keys()].sort((a, b) => points[a].prior - points[b].prior);
  const neighbours = points.map((): Neighbour[] => []);
  for (const [place, index] of order.entries()) {
    for (const other of order.slice(Math.max(0, place - WINDOW), place)) {
      const found = likeness(points[index], points[other]);
      if (found < RELATED) continue;
      const reach = ((found - RELATED) / (1 - RELATED)) ** 2;
      neighbours[index].push({ index: other, likeness: found, reach });
      neighbours[other].push({ index, likeness: found, reach });
    }
  }
  return neighbours.map((list) => list.sort((a, b) => b.likeness - a.likeness));
}

/**
 * Groups that one mark can serve. Each member is close to the group's first, with the same details.
 * `agree` can keep two apart that are close in words alone.
 */
export function groupAlike(
  items: { point: Point; neighbours: Neighbour[] }[],
  agree: (a: Point, b: Point) => boolean,
): number[][] {
  const alike = items.map(({ point, neighbours }) =>
    neighbours
      .filter(
        (other) =>
          other.likeness >= ALIKE &&
          [agree, inOneOrder].every((test) => test(point, items[other.index].point)),
      )
      .map((other) => other.index),
  );
  const taken = new Set<number>();
  const groups: number[][] = [];
  for (const leader of [...items.keys()].sort((a, b) => alike[b].length - alike[a].length)) {
    if (taken.has(leader)) continue;
    const group = [leader, ...alike[leader].filter((index) => !taken.has(index))];
    for (const index of group) taken.add(index);
    groups.push(group);
  }
  return groups;
}

/** False for "ice melts into water" and "water melts into ice", which are alike by any count of words. */
function inOneOrder(a: Point, b: Point): boolean {
  const shared = (own: Point, other: Point): string =>
    own.stems.filter((stem) => other.stems.includes(stem)).join();
  return shared(a, b) === shared(b, a);
}

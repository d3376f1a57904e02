import { Matrix, solve } from 'ml-matrix';
import type { Point } from '../../../src/domain/sheet/layout';
import { distance, fitFlatPage, type Match, type Placement } from './placement';

/** Millimetres over which paper bends. */
const BEND_LENGTH = 90;
/** How far a match may be missed, as a share of the bend's variance. */
const SLACK = 0.002;

/** Matérn 3/2: smooth, yet it follows a crease or a rolled edge. */
function likeness(a: Point, b: Point): number {
  const apart = (Math.sqrt(3) * distance(a, b)) / BEND_LENGTH;
  return (1 + apart) * Math.exp(-apart);
}

/** The best flat page, then bent through the matches by Gaussian-process regression. */
export function fitBentPage([...matches]: Match[]): Placement | undefined {
  const flat = fitFlatPage(matches);
  if (!flat) return undefined;
  const covariance = matches.map((a) =>
    matches.map((b) => likeness(a.layout, b.layout) + (a === b ? SLACK : 0)),
  );
  const misses = matches.map(({ layout, photo }) => [photo.x - flat(layout).x, photo.y - flat(layout).y]);
  const weights = solve(new Matrix(covariance), new Matrix(misses)).to2DArray();
  return (point) => {
    const placed = flat(point);
    for (let index = 0; index < matches.length; index++) {
      const pull = likeness(point, matches[index].layout);
      placed.x += pull * weights[index][0];
      placed.y += pull * weights[index][1];
    }
    return placed;
  };
}

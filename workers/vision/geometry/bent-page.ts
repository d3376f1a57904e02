import { Matrix, solve } from 'ml-matrix';
import { fitFlatPage, type Match, type Placement } from './placement';

/** Millimetres over which paper bends. */
const BEND_LENGTH = 90;
/** How far a match may be missed, as a share of the bend's variance. */
const SLACK = 0.002;

/** Matérn 3/2: smooth, yet it follows a crease or a rolled edge. */
function likeness(across: number, down: number): number {
  const apart = Math.sqrt(3 * (across * across + down * down)) / BEND_LENGTH;
  return (1 + apart) * Math.exp(-apart);
}

/** The best flat page, then bent through the matches by Gaussian-process regression. */
export function fitBentPage(matches: Match[]): Placement | undefined {
  const flat = fitFlatPage(matches);
  if (!flat) return undefined;
  const covariance = matches.map((a) =>
    matches.map((b) => likeness(a.layout.x - b.layout.x, a.layout.y - b.layout.y) + (a === b ? SLACK : 0)),
  );
  const misses = matches.map(({ layout, photo }) => [photo.x - flat(layout).x, photo.y - flat(layout).y]);
  const weights = solve(new Matrix(covariance), new Matrix(misses)).to2DArray();
  const knots = Float64Array.from(
    matches.flatMap(({ layout }, index) => [layout.x, layout.y, ...weights[index]]),
  );
  return (point) => {
    const { x, y } = point;
    let [pullX, pullY] = [0, 0];
    for (let at = 0; at < knots.length; at += 4) {
      const share = likeness(x - knots[at], y - knots[at + 1]);
      pullX += share * knots[at + 2];
      pullY += share * knots[at + 3];
    }
    const placed = flat(point);
    return { x: placed.x + pullX, y: placed.y + pullY };
  };
}

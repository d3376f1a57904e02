// Ridge regression over a short dense vector and a bag of terms, solved through the examples' products.
import type { Terms } from '../../../../src/domain/essays/reading';
import { dot } from '../../vectors';
import { addTerms, dotTerms, TERM_PLACES } from '../terms';

export interface Point {
  dense: Float64Array;
  terms: Terms;
}

export interface Line {
  at(point: Point): number;
  /** For each example, how far its target lies above what the others predict. */
  surprises: number[];
}

/** More examples than this are fitted in equal lots and averaged, so that time grows as their number does. */
const MOST_AT_ONCE = 1200;

/** The rows of the inverse of the Cholesky factor, from the rows of a matrix's lower triangle. */
function inverseFactor(rows: Float64Array[]): Float64Array[] {
  const inverse: Float64Array[] = [];
  for (const [at, row] of rows.entries()) {
    const own = new Float64Array(at + 1);
    let pivot = row[at];
    for (const earlier of inverse) {
      const factor = dot(earlier, row);
      pivot -= factor ** 2;
      for (let column = 0; column < earlier.length; column++) own[column] -= factor * earlier[column];
    }
    own[at] = 1;
    const root = Math.sqrt(pivot);
    inverse.push(own.map((value) => value / root));
  }
  return inverse;
}

/** Gives each example's weight, and its surprise, for any targets. */
function solver(points: Point[], termVariance: number) {
  const spread = new Float32Array(TERM_PLACES);
  const inverse = inverseFactor(
    points.map(({ dense, terms }, at) => {
      addTerms(spread, terms, 1);
      const row = Float64Array.from(
        points.slice(0, at + 1),
        (other) => dot(dense, other.dense) + termVariance * dotTerms(other.terms, spread),
      );
      addTerms(spread, terms, -1);
      row[at] += 1;
      return row;
    }),
  );
  return (targets: number[]) => {
    const [weights, diagonal] = [new Float64Array(points.length), new Float64Array(points.length)];
    for (const row of inverse) {
      const whitened = dot(row, targets);
      for (let at = 0; at < row.length; at++) {
        weights[at] += row[at] * whitened;
        diagonal[at] += row[at] ** 2;
      }
    }
    return { weights, surprises: weights.map((weight, at) => weight / diagonal[at]) };
  };
}

/** The noise has variance 1, as has each dense weight. The slow part is shared by all targets. Takes at least one point. */
export function ridgeOver(points: Point[], termVariance: number): (targets: number[]) => Line {
  const lots = Math.ceil(points.length / MOST_AT_ONCE);
  const inLot = <Item>(items: Item[], lot: number): Item[] => items.filter((_, at) => at % lots === lot);
  const solvers = Array.from({ length: lots }, (_, lot) => solver(inLot(points, lot), termVariance));
  return (targets) => {
    const solved = solvers.map((solve, lot) => solve(inLot(targets, lot)));
    const own = (field: 'weights' | 'surprises', at: number): number =>
      solved[at % lots][field][Math.floor(at / lots)];
    const [forDense, forTerms] = [new Float64Array(points[0].dense.length), new Float32Array(TERM_PLACES)];
    for (const [at, { dense, terms }] of points.entries()) {
      const weight = own('weights', at) / lots;
      for (const [place, value] of dense.entries()) forDense[place] += weight * value;
      addTerms(forTerms, terms, weight * termVariance);
    }
    return {
      at: ({ dense, terms }) => dot(dense, forDense) + dotTerms(terms, forTerms),
      surprises: points.map((_, at) => own('surprises', at)),
    };
  };
}

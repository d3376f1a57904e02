import type { Bands, Profile } from '../../../src/domain/essays/reading';
import { MEASURES } from '../../../src/domain/essays/task';
import { dot } from '../vectors';
import { dotTerms } from './terms';
import { WEIGHTS } from './weights';

const FARTHEST_MEASURE = 4;

const bandsFrom = (bandAt: (place: number) => number): Bands =>
  Object.fromEntries(MEASURES.map((measure, place) => [measure, bandAt(place)])) as Bands;

export function standardised(measures: Float32Array): Float32Array {
  return measures.map((value, at) =>
    Math.max(
      -FARTHEST_MEASURE,
      Math.min(FARTHEST_MEASURE, (value - WEIGHTS.means[at]) / WEIGHTS.spreads[at]),
    ),
  );
}

/** Plain measures cannot tell one trait from another. */
export function plainBands({ measures }: Profile): Bands {
  return bandsFrom(() => WEIGHTS.plain.bias + dot(WEIGHTS.plain.measures, measures));
}

/** Each trait keeps its distance from the whole, as the model saw it. */
export function fusedBands(
  { measures, terms }: Profile,
  outputs: Float32Array,
  termWeights: Int8Array,
): Bands {
  const { fused } = WEIGHTS;
  const overall =
    fused.bias +
    fused.model * outputs[0] +
    dot(fused.measures, measures) +
    fused.terms * dotTerms(terms, termWeights);
  return bandsFrom((place) => overall + outputs[place] - outputs[0]);
}

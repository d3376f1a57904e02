import { type Measure, nearestMark, type Scale } from '../../essays/task';
import type { MarkRange } from '../../written/task';

/** One line of the teacher's rubric. It is marked on the essay's own scale. */
export interface Criterion {
  id: string;
  /** The teacher's own. Empty for the usual name of what it measures. */
  name: string;
  /** What its suggested mark follows. Null for what only the teacher can judge, such as handwriting. */
  measure: Measure | null;
  /** Above 0. */
  weight: number;
}

/** By the criteria's ids. */
export type TraitMarks = Record<string, number>;

export function scaleOf({ lowest = 0, points, step }: MarkRange): Scale {
  return { min: lowest, max: points, step };
}

/** The essay's mark from those of its traits. Null until every trait has one. */
export function weightedMark(
  marks: Partial<TraitMarks>,
  rubric: Criterion[],
  range: MarkRange,
): number | null {
  let [sum, weights] = [0, 0];
  for (const { id, weight } of rubric) {
    const mark = marks[id];
    if (mark === undefined) return null;
    sum += weight * mark;
    weights += weight;
  }
  // Binary noise must not decide a mean that is halfway between two marks.
  return weights > 0 ? nearestMark(sum / weights + 1e-9, scaleOf(range)) : null;
}

// Turns the bands of one measure into marks. The teacher's marks first shift the first guess, then tilt it, and when
// there are many they also teach which words and qualities this teacher rewards.
import { mean, variance } from 'simple-statistics';
import { MEASURES, type Measure, type Scale } from '../../../../src/domain/essays/task';
import { sum } from '../../text/counts';
import { WEIGHTS } from '../weights';
import type { Entrant } from './entrant';
import { firstGuess, isBandScale, throughCuts } from './first-guess';
import { type Point, ridgeOver } from './ridge';

/** How far each kind of weight is expected to stray from the first guess, against the noise in a mark. */
const LEEWAY = { shift: 0.9, tilt: 0.35, traits: 0.7, measures: 0.07, pooled: 0.06, terms: 0.8 };
/** The usual error counts as this many marks. */
const MARKS_OF_USUAL_ERROR = 8;
const MOST_STRETCH = 1.3;

export interface Lesson {
  entrant: Entrant;
  points: number;
}

export interface Calibration {
  /** On the scale, though it may pass its ends. */
  score(entrant: Entrant): number;
  /** The likeliest mark, which lies nearer to the mean. */
  expected(entrant: Entrant): number;
  /** The usual distance between a score and the teacher's mark, in points. */
  error: number;
  /** The points that a band is first guessed to be worth. */
  unit: number;
}

export type Calibrator = (
  measure: (entrant: Entrant) => number,
  scale: Scale,
  lessons: Lesson[],
) => Calibration;

export const bandOf =
  (measure: Measure) =>
  (entrant: Entrant): number =>
    entrant.bands[measure];

function featuresOf({ bands, profile }: Entrant, hasModel: boolean): number[] {
  return [
    LEEWAY.tilt * bands.overall,
    ...MEASURES.map((measure) => LEEWAY.traits * (bands[measure] - bands.overall)),
    ...profile.measures.map((value) => LEEWAY.measures * value),
    ...((hasModel && profile.pooled) || []).map((value) => LEEWAY.pooled * value),
  ];
}

/** `usual` are the essays that stand for the class: those with no flag. */
export function calibrator(all: Entrant[], usual: Entrant[]): Calibrator {
  // The pack may have arrived while the class was being read.
  const hasModel = all.every(({ profile }) => profile.pooled);
  const fusion = hasModel ? WEIGHTS.fused : WEIGHTS.plain;
  const rows = usual.map((entrant) => featuresOf(entrant, hasModel));
  const centre = rows[0]?.map((_, at) => mean(rows.map((row) => row[at]))) ?? [];
  const points = new Map<Entrant, Point>();
  for (const entrant of all) {
    const centred = featuresOf(entrant, hasModel).map((value, at) => value - (centre[at] ?? 0));
    points.set(entrant, { dense: Float64Array.of(LEEWAY.shift, ...centred), terms: entrant.profile.terms });
  }
  const pointOf = (entrant: Entrant) => points.get(entrant) as Point;
  let latest: { key: string; fit: ReturnType<typeof ridgeOver> } | undefined;

  return (band, scale, lessons) => {
    const { guess, unit } = firstGuess(usual.map(band), scale);
    const guessed = (entrant: Entrant): number => guess(band(entrant));
    const usualError = unit * fusion.error;
    if (lessons.length === 0) {
      const score = isBandScale(scale)
        ? (entrant: Entrant) => throughCuts(band(entrant), fusion.cuts)
        : guessed;
      return { score, expected: guessed, error: usualError, unit };
    }

    const key = lessons.map(({ entrant }) => entrant.essay).join();
    if (latest?.key !== key)
      latest = {
        key,
        fit: ridgeOver(
          lessons.map(({ entrant }) => pointOf(entrant)),
          LEEWAY.terms ** 2,
        ),
      };
    const line = latest.fit(lessons.map(({ entrant, points }) => points - guessed(entrant)));
    const expected = (entrant: Entrant): number => guessed(entrant) + line.at(pointOf(entrant));
    const squaredErrors =
      MARKS_OF_USUAL_ERROR * usualError ** 2 + sum(line.surprises.map((surprise) => surprise ** 2));
    const error = Math.sqrt(squaredErrors / (MARKS_OF_USUAL_ERROR + lessons.length));

    // A regression huddles round the mean, so that the best and the weakest essays never get their marks.
    const scores = usual.map(expected);
    const [level, spread] = [mean(scores), variance(scores)];
    const stretch = Math.min(MOST_STRETCH, Math.sqrt(1 + error ** 2 / (spread || 1)));
    return { score: (entrant) => level + stretch * (expected(entrant) - level), expected, error, unit };
  };
}

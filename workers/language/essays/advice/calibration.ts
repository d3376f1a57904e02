// Turns the bands of one measure into marks. The teacher's marks first shift the first guess, then tilt it, and when
// there are many they also teach which words and qualities this teacher rewards.
import { mean, variance } from 'simple-statistics';
import type { Measure, Scale } from '../../../../src/domain/essays/task';
import { MEASURES } from '../../../../src/domain/essays/task';
import { sum } from '../../text/counts';
import { type Fusion, WEIGHTS } from '../weights';
import type { Entrant } from './entrant';
import { firstGuess, isBandScale, throughCuts } from './first-guess';
import { type Point, ridgeOver } from './ridge';

/** How far each kind of weight is expected to stray from the first guess, against the noise in a mark. */
export const LEEWAY = { shift: 1.2, tilt: 0.45, traits: 0.5, measures: 0.07, pooled: 0.03, terms: 1 };
/** The usual error counts as this many marks. */
export const TUNING = { marksOfUsualError: 8, mostStretch: 1.3, stretch: 0.8 };

export interface Lesson {
  entrant: Entrant;
  points: number;
}

export interface Calibration {
  /** On the scale, though it may pass its ends. */
  score(entrant: Entrant): number;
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

function featuresOf({ bands, profile }: Entrant): number[] {
  return [
    LEEWAY.tilt * bands.overall,
    ...MEASURES.map((measure) => LEEWAY.traits * (bands[measure] - bands.overall)),
    ...profile.measures.map((value) => LEEWAY.measures * value),
    ...(profile.pooled ?? []).map((value) => LEEWAY.pooled * value),
  ];
}

/** `usual` are the essays that stand for the class: those with no flag. */
export function calibrator(all: Entrant[], usual: Entrant[]): Calibrator {
  const fusion: Fusion = all.some(({ profile }) => profile.pooled) ? WEIGHTS.fused : WEIGHTS.plain;
  const rows = usual.map(featuresOf);
  const centre = rows[0]?.map((_, at) => mean(rows.map((row) => row[at]))) ?? [];
  const points = new Map<Entrant, Point>();
  for (const entrant of all) {
    const centred = featuresOf(entrant).map((value, at) => value - (centre[at] ?? 0));
    points.set(entrant, { dense: Float64Array.of(LEEWAY.shift, ...centred), terms: entrant.profile.terms });
  }
  const pointOf = (entrant: Entrant) => points.get(entrant) as Point;
  let latest: { key: string; fit: ReturnType<typeof ridgeOver> } | undefined;

  return (band, scale, lessons) => {
    const bands = usual.map(band);
    const { centre, unit } = firstGuess(bands, scale);
    const middle = bands.length > 0 ? mean(bands) : 3.5;
    const guess = (entrant: Entrant): number => centre + unit * (band(entrant) - middle);
    const usualError = unit * fusion.error;
    if (lessons.length === 0) {
      const score = isBandScale(scale)
        ? (entrant: Entrant) => throughCuts(band(entrant), fusion.cuts)
        : guess;
      return { score, error: usualError, unit };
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
    const line = latest.fit(lessons.map(({ entrant, points }) => points - guess(entrant)));
    const expected = (entrant: Entrant): number => guess(entrant) + line.at(pointOf(entrant));
    const squaredErrors =
      TUNING.marksOfUsualError * usualError ** 2 + sum(line.surprises.map((surprise) => surprise ** 2));
    const error = Math.sqrt(squaredErrors / (TUNING.marksOfUsualError + lessons.length));

    // A regression huddles round the mean, so that the best and the weakest essays never get their marks.
    const scores = usual.map(expected);
    const [level, spread] = [mean(scores), variance(scores)];
    const stretch = Math.min(TUNING.mostStretch, (1 + error ** 2 / (spread || 1)) ** (TUNING.stretch / 2));
    return { score: (entrant) => level + stretch * (expected(entrant) - level), error, unit };
  };
}

// Scores an essay as a whole and on each line of the rubric, so that the two agree.
import type { EssayMark } from '../../../../src/domain/essays/advice';
import type { EssayTask, RubricTrait, Scale } from '../../../../src/domain/essays/task';
import { sum } from '../../text/counts';
import { bandOf, type Calibration, type Calibrator } from './calibration';
import type { Entrant } from './entrant';

export interface Scores {
  score: number;
  /** In the order of the rubric. */
  traits: number[];
}

export const isWeighted = ({ traits }: EssayTask): boolean => traits.some(({ weight }) => weight > 0);

export function weightedMean(traits: RubricTrait[], valueAt: (place: number) => number): number {
  return (
    sum(traits.map(({ weight }, place) => weight * valueAt(place))) / sum(traits.map(({ weight }) => weight))
  );
}

export const rescaled = (score: number, from: Scale, to: Scale): number =>
  to.min + ((score - from.min) * (to.max - to.min)) / (from.max - from.min || 1);

export function rubricScorer(
  task: EssayTask,
  calibrate: Calibrator,
  taught: (EssayMark & { entrant: Entrant })[],
): { scoresOf(entrant: Entrant): Scores } & Pick<Calibration, 'expected' | 'error'> {
  const { scale, traits, traitScale = scale } = task;
  const wholeBand = isWeighted(task)
    ? ({ bands }: Entrant) => weightedMean(traits, (place) => bands[traits[place].measure])
    : bandOf('overall');
  const whole = calibrate(wholeBand, scale, taught);

  const scorers = traits.map(({ id, measure }) => {
    const lessons = taught.flatMap(({ entrant, traits: given }) =>
      given && Object.hasOwn(given, id) ? [{ entrant, points: given[id] }] : [],
    );
    if (lessons.length > 0) return calibrate(bandOf(measure), traitScale, lessons).score;
    // With no marks of its own, a trait keeps its distance from the whole.
    return (entrant: Entrant) =>
      rescaled(
        whole.score(entrant) + whole.unit * (entrant.bands[measure] - wholeBand(entrant)),
        scale,
        traitScale,
      );
  });

  function scoresOf(entrant: Entrant): Scores {
    const [score, own] = [whole.score(entrant), scorers.map((scorer) => scorer(entrant))];
    const gap = isWeighted(task)
      ? rescaled(score, scale, traitScale) - weightedMean(traits, (place) => own[place])
      : 0;
    return { score, traits: own.map((trait) => trait + gap) };
  }
  return { scoresOf, expected: whole.expected, error: whole.error };
}

// The chance from which a suggestion is called sure.
import { playTeacher } from '../../../bench/drive/play-teacher';
import { Adviser, type Estimate } from '../../../workers/language/advice/adviser';
import type { Weights } from '../../../workers/language/advice/weights';
import { share } from '../../../workers/language/text/counts';
import type { HeldOut } from './held-out';

export const LOOKS = [0, 0.1, 0.25, 0.5];
/** Above the 95 % that is promised, since other questions are harder or easier than these. */
const PRECISION = 0.955;
/** With fewer sure answers than this share, their precision is not known well enough. */
const LEAST_SHARE = 0.05;
const NEVER = 1.01;

export interface Trial extends Estimate {
  isRight: boolean;
  source: string;
}

/** The answers that the teacher did not look at. */
export async function trialsAt(looks: number, questions: HeldOut[], weights: Weights): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { task, readings, marks: truth, source } of questions) {
    const adviser = new Adviser(task, readings, weights);
    const marks = await playTeacher((given) => adviser.advise(given), truth, looks);
    for (const [answer, estimate] of adviser.estimates(marks).entries()) {
      if (marks.every((mark) => mark.answer !== answer))
        trials.push({ ...estimate, isRight: estimate.mark === truth[answer], source });
    }
  }
  return trials;
}

export const sureFrom = (trials: Trial[], least: number): Trial[] =>
  trials.filter(({ sure, chance }) => sure && chance >= least);

export const bySource = (trials: Trial[]): Trial[][] =>
  [...new Set(trials.map(({ source }) => source))].map((source) =>
    trials.filter((trial) => trial.source === source),
  );

/** Takes trials made with a threshold of 0. The precision must hold on each set in each run. */
export function fitThreshold(runs: Trial[][]): number {
  const holds = (least: number): boolean =>
    runs.flatMap(bySource).every((trials) => {
      const sure = sureFrom(trials, least);
      return sure.length < LEAST_SHARE * trials.length || share(sure, ({ isRight }) => isRight) >= PRECISION;
    });
  // A lower chance would be sure only on the credit of the others.
  const thresholds = Array.from({ length: 16 }, (_, index) => 0.92 + index / 200);
  const least = thresholds.find((_, index) => thresholds.slice(index).every(holds)) ?? NEVER;
  return runs.some((trials) => sureFrom(trials, least).length >= LEAST_SHARE * trials.length) ? least : NEVER;
}

// The chance from which a suggestion is called sure.
import { playTeacher } from '../../../bench/drive/play-teacher';
import { Adviser, type Estimate } from '../../../workers/language/advice/adviser';
import { passes, type Thresholds, type Weights } from '../../../workers/language/advice/weights';
import { share, sum } from '../../../workers/language/text/counts';
import type { HeldOut } from './held-out';

export const LOOKS = [0, 0.1, 0.25, 0.5];
/** Above the 95 % that is promised, since other questions are harder or easier than these. */
const PRECISION = 0.965;
/** With fewer sure answers than this share, their precision is not known well enough. */
const LEAST_SHARE = 0.05;
const NEVER: Thresholds = { zero: 1.01, aboveZero: 1.01 };
/** A lower chance would be sure only on the credit of the others. */
const CHANCES = Array.from({ length: 19 }, (_, index) => 0.9 + index / 200);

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

export const sureFrom = (trials: Trial[], least: Thresholds): Trial[] =>
  trials.filter(({ sure, mark, chance }) => sure && passes(least, mark, chance));

export const bySource = (trials: Trial[]): Trial[][] =>
  [...new Set(trials.map(({ source }) => source))].map((source) =>
    trials.filter((trial) => trial.source === source),
  );

/** Takes trials made with thresholds of 0. As many as can be are sure, with the precision on each set in each run. */
export function fitThresholds(runs: Trial[][]): Thresholds {
  const parts = runs.flatMap(bySource);
  const [best] = CHANCES.flatMap((zero) => CHANCES.map((aboveZero) => ({ zero, aboveZero })))
    .map((least) => ({ least, sure: parts.map((trials) => sureFrom(trials, least)) }))
    .filter(({ sure }) => {
      const telling = sure.filter((trials, part) => trials.length >= LEAST_SHARE * parts[part].length);
      const isPrecise = (trials: Trial[]): boolean => share(trials, ({ isRight }) => isRight) >= PRECISION;
      return telling.length >= parts.length / 2 && [...telling, sure.flat()].every(isPrecise);
    })
    .map(({ least, sure }) => ({ least, count: sum(sure.map((trials) => trials.length)) }))
    .sort((a, b) => b.count - a.count);
  return best?.least ?? NEVER;
}

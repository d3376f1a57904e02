// The general model: what the signals say of an answer to a question that nobody has marked.
import { withJoint } from '../../../workers/language/advice/prior';
import type { Dense } from '../../../workers/language/advice/weights';
import { sum } from '../../../workers/language/text/counts';
import { type HeldOut, SEEN_SOURCE } from './held-out';
import { fitProbit, type Observation, type Probit, totalLoss } from './probit';

const JOINED = /^(cross-encoder\.|siamese\.)/;
const RIDGES = [30, 150, 750];
const LIGHT_RIDGE = 2;
const FOLDS = 4;

function observationsOf(questions: HeldOut[], joint?: Dense): Observation[][] {
  return questions
    .filter(({ source }) => source !== SEEN_SOURCE)
    .map(({ task, readings, marks, weight }) =>
      readings.flatMap((reading, index) => {
        if (reading.evidence.flag === 'blank' || reading.evidence.flag === 'too-long') return [];
        const features = joint ? withJoint(reading, joint) : reading.features;
        return [{ task, features, mark: marks[index], weight }];
      }),
    );
}

const namesIn = (rows: Observation[]): string[] => [
  ...new Set(rows.flatMap(({ features }) => Object.keys(features))),
];

export function fitJoint(questions: HeldOut[]): Dense {
  const rows = observationsOf(questions).flat();
  const names = namesIn(rows).filter((name) => JOINED.test(name));
  const { bias, weights } = fitProbit(rows, Object.fromEntries(names.map((name) => [name, LIGHT_RIDGE])));
  return { bias, weights };
}

/** The loss for each answer, each question judged by a fit that left it out. */
function crossValidated(questions: Observation[][], ridges: Record<string, number>): number {
  const losses = Array.from({ length: FOLDS }, (_, fold) => {
    const part = (isInFold: boolean) =>
      questions.filter((_, at) => (at % FOLDS === fold) === isInFold).flat();
    return totalLoss(fitProbit(part(false), ridges), part(true));
  });
  return sum(losses) / sum(questions.flat().map(({ weight }) => weight));
}

/** With `joint`, that layer stands for the features that it joins. `without` leaves a signal out. */
export function fitFusion(
  heldOut: HeldOut[],
  joint?: Dense,
  without?: RegExp,
): { model: Probit; loss: number } {
  const questions = observationsOf(heldOut, joint);
  const all = namesIn(questions.flat());
  const names = all.filter(
    (name) =>
      name !== 'cross-encoder' && !(all.includes('joint') && JOINED.test(name)) && !without?.test(name),
  );
  const [best] = RIDGES.map((ridge) => {
    const isTrained = (name: string) => name === 'joint' || name.startsWith('cross-encoder');
    const ridges = Object.fromEntries(names.map((name) => [name, isTrained(name) ? LIGHT_RIDGE : ridge]));
    return { ridges, loss: crossValidated(questions, ridges) };
  }).sort((a, b) => a.loss - b.loss);
  return { model: fitProbit(questions.flat(), best.ridges), loss: best.loss };
}

// How well marks agree with true ones.
import { mean, sampleCorrelation, sum } from 'simple-statistics';

export const pearson = sampleCorrelation;

/** From 1. Equal values share the mean of their ranks. */
function ranks(values: number[]): number[] {
  const [first, last] = [new Map<number, number>(), new Map<number, number>()];
  for (const [place, value] of values.toSorted((a, b) => a - b).entries()) {
    if (!first.has(value)) first.set(value, place);
    last.set(value, place);
  }
  return values.map((value) => ((first.get(value) ?? 0) + (last.get(value) ?? 0)) / 2 + 1);
}

export const spearman = (a: number[], b: number[]): number => pearson(ranks(a), ranks(b));

export const agreement = (truth: number[], marks: number[]): number =>
  mean(truth.map((each, index) => Number(each === marks[index])));

/** The area under the ROC curve. */
export function auc(isRight: boolean[], scores: number[]): number {
  const ofRight = ranks(scores).filter((_, index) => isRight[index]);
  const count = ofRight.length;
  return (sum(ofRight) - (count * (count + 1)) / 2) / (count * (scores.length - count));
}

/** Each true mark's F1, weighted by how common it is. */
export function weightedF1(truth: number[], marks: number[]): number {
  const parts = [...new Set(truth)].map((mark) => {
    const [due, given] = [truth, marks].map((list) => list.filter((each) => each === mark).length);
    const both = truth.filter((each, index) => each === mark && marks[index] === mark).length;
    return (due * 2 * both) / (due + given);
  });
  return sum(parts) / truth.length;
}

/** Cohen's kappa with quadratic weights. */
export function quadraticKappa(a: number[], b: number[]): number {
  const squared = (values: number[]): number => mean(values.map((value) => value ** 2));
  const byChance = squared(a) + squared(b) - 2 * mean(a) * mean(b);
  return 1 - squared(a.map((value, index) => value - b[index])) / byChance;
}

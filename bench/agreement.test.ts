import { expect, test } from 'vitest';
import { auc, quadraticKappa, spearman, weightedF1 } from './agreement';

test('the measures equal those of scikit-learn and SciPy, with ties', () => {
  const truth = [0, 1, 2, 2, 3, 0, 1, 1, 3, 2];
  const marks = [0, 2, 2, 1, 3, 1, 1, 1, 2, 2];
  expect(quadraticKappa(truth, marks)).toBeCloseTo(0.7647058823529411, 9);
  expect(weightedF1(truth, marks)).toBeCloseTo(0.6095238095238095, 9);
  expect(spearman(truth, marks)).toBeCloseTo(0.7737633213194812, 9);
  expect(
    auc(
      truth.map((mark) => mark >= 2),
      marks,
    ),
  ).toBeCloseTo(0.8400000000000001, 9);
});

import { expect, test } from 'vitest';
import { bagOf } from '../terms';
import { ridgeOver } from './ridge';

const pointAt = (at: number) => ({
  dense: Float64Array.of(1, Math.sin(at)),
  terms: bagOf([at % 3, 10 + (at % 5)]),
});
const targetAt = (at: number) => 2 + 3 * Math.sin(at) + (at % 3);
const upTo = (count: number) => [...Array(count).keys()];
const fit = (places: number[]) => ridgeOver(places.map(pointAt), 1)(places.map(targetAt));

test('a surprise is the error of a fit to the other examples', () => {
  const others = fit(upTo(8).filter((at) => at !== 3));
  expect(fit(upTo(8)).surprises[3]).toBeCloseTo(targetAt(3) - others.at(pointAt(3)), 4);
});

test('learns from more examples than it fits at once', () => {
  const line = fit(upTo(1300));
  for (const at of [2000, 2001, 2002]) expect(line.at(pointAt(at))).toBeCloseTo(targetAt(at), 1);
});

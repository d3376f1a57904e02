import { expect, test } from 'vitest';
import { quantity } from '../questions/quantity';
import { shortAnswer } from '../questions/short-answer';
import { currentMark, schemeOf } from './mark';

const force = (change = {}, points = 2) =>
  quantity.task({ ...quantity.initial, key: '6 N', ...change }, points);
const puddle = (change = {}, points = 2) =>
  shortAnswer.task(
    { ...shortAnswer.initial, modelAnswers: [{ text: 'Heat', points: null }], ...change },
    points,
  );

test.each([
  ['key', force, { key: '60 N' }],
  ['tolerance', force, { tolerance: { kind: 'percent', amount: 5 } }],
  ['need for a unit', force, { needsUnit: false }],
  ['model answer', puddle, { modelAnswers: [{ text: 'Cold', points: null }] }],
  ['key idea', puddle, { keyIdeas: [{ text: 'Sun', points: 1 }] }],
])('another %s takes back an accepted mark, and leaves a given one', (_, taskWith, change) => {
  const given = { points: 2, outOf: 2, source: 'given', suggested: 2, text: 'a' } as const;
  const accepted = { ...given, source: 'accepted', scheme: schemeOf(taskWith()) } as const;
  const points = (mark, task) => currentMark({ text: 'a', mark }, task)?.points;
  expect(points(accepted, taskWith(change))).toBeUndefined();
  expect(points(given, taskWith(change))).toBe(2);
  expect(points(accepted, taskWith({ text: 'Reworded' }, 4))).toBe(4);
});

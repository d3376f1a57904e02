import { expect, test } from 'vitest';
import { essay } from '../questions/essay';
import { quantity } from '../questions/quantity';
import { shortAnswer } from '../questions/short-answer';
import { commentBasis, currentMark, schemeOf } from './mark';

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

const story = (text = 'Write about rain.') => essay.task({ ...essay.initial, text }, 10);

test('comments that were built for other words or another prompt are dropped, and the mark stays', () => {
  const built = [{ id: 'a', text: 'Good.' }];
  const mark = {
    points: 7,
    outOf: 10,
    text: 'It rained.',
    built,
    builtOn: commentBasis('It rained.', 7, story()),
  };
  expect(currentMark({ text: 'It rained.', mark }, story()).built).toBe(built);
  const corrected = { text: 'It ruined.', mark: { ...mark, text: 'It ruined.' } };
  for (const stale of [
    currentMark(corrected, story()),
    currentMark({ text: 'It rained.', mark }, story('Write about sun.')),
  ])
    expect(stale).toMatchObject({ points: 7, built: undefined });
});

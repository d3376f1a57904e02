import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { WrittenMark } from '../../written/answer';
import { currentMark, schemeOf } from '../../written/mark';
import { possibleMarks, type Task } from '../../written/task';
import { type EssayFormat, essay } from '.';
import { type Criterion, weightedMark } from './rubric';

const trait = (id: string, weight: number): Criterion => ({ id, name: '', measure: 'content', weight });
const taskWith = (change: Partial<EssayFormat>, points = 6): Task =>
  essay.task({ ...essay.initial, lowest: 1, traits: [trait('a', 1), trait('b', 1)], ...change }, points);
const GIVEN: WrittenMark = {
  points: 4,
  outOf: 6,
  source: 'given',
  suggested: null,
  text: 'An essay',
  traits: { a: 2, b: 6 },
};
const pointsUnder = (task: Task, mark = GIVEN): number | undefined =>
  currentMark({ text: mark.text, mark }, task)?.points;

test('marks run from the lowest to the highest, and from 0 once the highest is no higher', () => {
  expect(possibleMarks(taskWith({ lowest: 4, step: 0.5 }))).toEqual([4, 4.5, 5, 5.5, 6]);
  expect(possibleMarks(taskWith({ lowest: 4 }, 3))).toEqual([0, 1, 2, 3]);
});

test('a mark given by traits follows the weights and the points, and waits for a new trait', () => {
  expect(pointsUnder(taskWith({}))).toBe(4);
  expect(pointsUnder(taskWith({ traits: [trait('a', 3), trait('b', 1)] }))).toBe(3);
  expect(pointsUnder(taskWith({ traits: [trait('b', 1)] }))).toBe(6);
  expect(pointsUnder(taskWith({}, 12))).toBe(8);
  expect(pointsUnder(taskWith({ traits: [] }))).toBe(4);
  expect(pointsUnder(taskWith({ traits: [trait('a', 1), trait('c', 1)] }))).toBeUndefined();
  expect(pointsUnder(taskWith({}), { ...GIVEN, points: 5, traits: undefined })).toBe(5);
});

test('an accepted mark outlives a renamed trait, and no other prompt or scale', () => {
  const accepted: WrittenMark = { ...GIVEN, source: 'accepted', scheme: schemeOf(taskWith({})) };
  const renamed = [{ ...trait('a', 1), name: 'Ideas' }, trait('b', 1)];
  expect(pointsUnder(taskWith({ traits: renamed }), accepted)).toBe(4);
  expect(pointsUnder(taskWith({ text: 'Another' }), accepted)).toBeUndefined();
  expect(pointsUnder(taskWith({ lowest: 0 }), accepted)).toBeUndefined();
});

test('a weighted mark can be given, and lies between those of the traits', () => {
  const lines = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 100 })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(lines, (given) => {
      const marks = given.map(([mark]) => mark);
      const rubric = given.map(([, weight], index) => trait(String(index), weight));
      const total = weightedMark(Object.fromEntries(marks.entries()), rubric, taskWith({})) as number;
      return Number.isInteger(total) && total >= Math.min(...marks) && total <= Math.max(...marks);
    }),
    { seed: 1 },
  );
});

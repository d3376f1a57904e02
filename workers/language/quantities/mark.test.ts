import { expect, it } from 'vitest';
import { notationOf } from '../../../src/domain/quantities/notation';
import { type QuantityFormat, quantity } from '../../../src/domain/questions/quantity';
import type { GivenMark } from '../../../src/domain/written/suggestion';
import { QuantityAdviser } from '../advice/quantity-adviser';
import { quantityReader } from './mark';

const ANSWERS = ['6 N', 'F = 2 × 3 = 0.006 kN', '6', '6 J', '60 N', '0.06 kN', '5 or 6 N', ''];

function adviserFor(format: Partial<QuantityFormat>, points = 3): QuantityAdviser {
  const task = {
    ...quantity.task({ ...quantity.initial, key: '6 N', numberPoints: 1, ...format }, points),
    notation: notationOf('en'),
  };
  if (!task.quantity) throw new Error('No rules');
  return new QuantityAdviser(task, ANSWERS.map(quantityReader(task, task.quantity)));
}

const marksOf = (adviser: QuantityAdviser, given: GivenMark[] = []): string =>
  adviser
    .advise(given)
    .suggestions.map(({ mark, sure }) => `${mark}${sure ? '' : '?'}`)
    .join(' ');

it('gives part marks for the right number, and asks for the unit only where it is required', () => {
  expect(marksOf(adviserFor({}))).toBe('3 3 1 1 0 0 0? 0');
  expect(marksOf(adviserFor({ needsUnit: false }))).toBe('3 3 3 1 0 0 0? 0');
});

it('never gives all the points for the number alone, once the points are lowered', () => {
  expect(marksOf(adviserFor({}, 1))).toBe('1 1 0 0 0 0 0? 0');
});

it('is sure of nothing but blanks under a key that it cannot understand', () => {
  expect(marksOf(adviserFor({ key: '6 nootons' }))).toBe('0? 0? 0? 0? 0? 0? 0? 0');
});

it('groups answers by their result, and asks first about what is doubtful', () => {
  const adviser = adviserFor({});
  expect(adviser.groups()).toEqual([[0, 1], [2], [3], [4, 5], [6], [7]]);
  expect(adviser.advise([]).askOrder[0]).toBe(6);
});

it('is no longer sure of a result that the teacher marked otherwise', () => {
  const given = [
    { answer: 4, points: 1 },
    { answer: 0, points: 2 },
  ];
  expect(marksOf(adviserFor({}), given)).toBe('2 3? 1 1 1 1? 0? 0');
});

it('is not sure of a text that the teacher gave two marks', () => {
  const given = [1, 2].map((points) => ({ answer: 4, points }));
  expect(adviserFor({}).advise(given).suggestions[4].sure).toBe(false);
});

import 'fake-indexeddb/auto';
import '../../app/test-strings';
import { expect, test } from 'vitest';
import type { EssaySuggestion } from '../../domain/essays/advice';
import { essay } from '../../domain/questions/essay';
import type { Criterion } from '../../domain/questions/essay/rubric';
import type { WrittenMark } from '../../domain/written/answer';
import { currentMark } from '../../domain/written/mark';
import { writtenAnswer } from '../../domain/written/testing';
import { acceptingSure } from './changes';
import { type Advised, isSure, nextEssay, rankClass } from './essays';

const RUBRIC: Criterion[] = [
  { id: 'a', name: '', measure: 'content', weight: 3 },
  { id: 'b', name: '', measure: 'conventions', weight: 1 },
];
const taskWith = (traits = RUBRIC) => essay.task({ ...essay.initial, traits }, 10);
const ANSWERS = ['Weak', 'Good', 'Middling'].map((text) => writtenAnswer(text));
const sureOf = (mark: number, traits = { a: mark, b: mark }): EssaySuggestion => ({
  score: mark,
  mark,
  traits,
  sure: true,
});

function ranked(change: Partial<Advised> = {}, answers = ANSWERS, task = taskWith()) {
  const entries = answers.map((answer, index) => ({ index, answer, mark: currentMark(answer, task) }));
  return rankClass(entries, task, new Map(), {
    answers: ANSWERS,
    suggestions: [sureOf(2), sureOf(8, { a: 9, b: 5 }), sureOf(5)],
    ranking: [1, 2, 0],
    toMark: [],
    marksNeeded: 0,
    margin: 2,
    nearCopies: [],
    ...change,
  });
}
const marked = (at: number, points: number, source: WrittenMark['source']) =>
  ANSWERS.with(at, {
    ...ANSWERS[at],
    mark: { points, outOf: 10, source, suggested: null, text: ANSWERS[at].text },
  });

test('accepting stores the marks and traits that were shown, and leaves the teacher’s alone', () => {
  const { essays } = ranked({}, marked(0, 9, 'given'));
  expect(essays.map(({ answer }) => answer.text)).toEqual(['Weak', 'Good', 'Middling']);
  expect(acceptingSure(essays, taskWith()).map(({ fields }) => fields(undefined as never))).toMatchObject([
    { mark: { points: 8, traits: { a: 9, b: 5 }, source: 'accepted', text: 'Good' } },
    { mark: { points: 5, traits: { a: 5, b: 5 }, source: 'accepted', text: 'Middling' } },
  ]);
});

test.each([
  ['an essay is still to be read', () => ranked({}, [...ANSWERS, writtenAnswer('Late')])],
  ['one was rewritten since', () => ranked({}, ANSWERS.with(0, { ...ANSWERS[0], text: 'Better' }))],
  [
    'a trait is the teacher’s alone',
    () => ranked({}, ANSWERS, taskWith([RUBRIC[0], { ...RUBRIC[1], measure: null }])),
  ],
  ['its traits come to another mark', () => ranked({ suggestions: [null, sureOf(8, { a: 7, b: 7 }), null] })],
])('nothing is sure when %s', (_, rank) => {
  expect(rank().essays.filter(({ suggestion }) => suggestion).length).toBeGreaterThan(0);
  expect(rank().essays.filter(isSure)).toEqual([]);
});

test('an accepted mark is pointed out once the suggestion has left it behind', () => {
  const outgrown = (points: number) =>
    ranked({}, marked(2, points, 'accepted')).essays.some(({ isOutgrown }) => isOutgrown);
  expect([outgrown(7), outgrown(8)]).toEqual([false, true]);
});

test('the next essay is one to mark first, and else one that needs a look', () => {
  const suggestions = [{ ...sureOf(2), sure: false }, sureOf(8), sureOf(5)];
  expect(nextEssay(ranked({ suggestions, toMark: [2] }))?.answer.text).toBe('Middling');
  expect(nextEssay(ranked({ suggestions }))?.answer.text).toBe('Weak');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { question } from '../testing';
import { fitsColumns } from './number';
import { markingOf, scoreAnswer, withFormat } from './question';
import { QUESTION_TYPES, typeOf } from './registry';
import { letters } from './rows';
import { setKey } from './set-key';

fc.configureGlobal({ seed: 1 });
const { choice, number, 'select-all': selectAll, 'true-false': trueFalse } = QUESTION_TYPES;
const points = (answer, { format, markings }) => scoreAnswer(answer, format, markings.A).points;

describe('single choice', () => {
  const asked = question('', choice.initial, { accepted: [['A'], ['C']], points: 2, penalty: 0.5 });
  test.each([
    [['A'], 2],
    [['C'], 2],
    [['B'], -0.5],
    [['A', 'C'], -0.5],
    [[], 0],
  ])('%j earns %d', (answer, earned) => {
    expect(points(answer, asked)).toBe(earned);
  });

  test('fewer options take away a key that no longer exists', () => {
    expect(withFormat(asked, { type: 'choice', values: letters(2) }).markings.A.accepted).toEqual([['A']]);
  });
});

describe('select all', () => {
  const format = { ...selectAll.initial, values: letters(5) };
  test.each([
    ['AC', 1],
    ['A', 1 / 2],
    ['ABC', 2 / 3],
    ['AB', 1 / 6],
    ['ABCDE', 0],
    ['BD', 0],
  ])('%s against AC earns %d', (answer, earned) => {
    expect(points([...answer], question('AC', format))).toBeCloseTo(earned);
  });

  test('without part marks only the whole answer counts', () => {
    expect(points(['A'], question('AC', { ...format, partialCredit: false }))).toBe(0);
  });

  test('a right bubble never costs, a wrong one never pays, and only the key earns everything', () => {
    const some = fc.subarray(format.values, { minLength: 1 });
    fc.assert(
      fc.property(some, some, fc.constantFrom(...format.values), (key, answer, extra) => {
        fc.pre(!answer.includes(extra));
        const asked = question(key.join(''), format);
        const [before, after] = [points(answer, asked), points([...answer, extra], asked)];
        expect(key.includes(extra) ? after >= before : after <= before).toBe(true);
        expect(before).toBeGreaterThanOrEqual(0);
        expect(before === 1).toBe(answer.join() === key.join());
      }),
    );
  });
});

describe('number', () => {
  test.each([
    [[['1'], ['2'], []], { answer: ['12'] }],
    [[[], ['.'], ['5']], { answer: ['.5'] }],
    [[[], [], []], { answer: [] }],
    [[['1'], [], ['2']], { answer: ['1_2'], fault: 'malformed' }],
    [[['1', '7'], ['2'], []], { answer: ['?2'], fault: 'malformed' }],
    [[['.'], ['2'], ['.']], { answer: ['.2.'], fault: 'malformed' }],
    [[['-'], [], []], { answer: ['-'], fault: 'malformed' }],
  ])('columns %j', (columns, read) => {
    expect(number.interpret(columns)).toEqual(read);
  });

  test('the edge of the tolerance is right and a step past it is wrong', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: -9999, max: 9999 }),
        fc.nat(200),
        fc.constantFrom(-1, 1),
        (key, tolerance, side) => {
          const asked = question(String(key / 100), { ...number.initial, tolerance: tolerance / 100 });
          const at = (distance) => points([String((key + side * distance) / 100)], asked);
          expect([at(tolerance), at(tolerance + 1)]).toEqual([1, 0]);
        },
      ),
    );
  });

  test('spelling does not matter', () => {
    expect(typeOf(number.initial).parse(' 7,50', number.initial)).toEqual(['7.5']);
    expect(points(['08'], question('8', number.initial))).toBe(1);
  });

  test.each([
    [0.25, true],
    [12.5, false],
    [-1, false],
  ])('%d in three unsigned columns: %s', (value, fits) => {
    expect(fitsColumns(value, number.initial)).toBe(fits);
  });
});

describe('setting a key', () => {
  const lines = (...answers) =>
    answers.map((answer, index) => ({ version: 'A', question: index + 1, answers: [answer] }));

  test('before printing, the questions follow the key', () => {
    const { questions } = setKey(
      'test',
      [question(''), question('')],
      lines('E', 'AC', 'T', 'F', '-2.5'),
      true,
    );
    expect(questions.map(({ format }) => format)).toEqual([
      { type: 'choice', values: letters(5) },
      selectAll.initial,
      trueFalse.initial,
      trueFalse.initial,
      { ...number.initial, columns: 4, signed: true },
    ]);
  });

  test('after printing, a key that does not fit the paper is refused whole', () => {
    expect(setKey('test', [question('')], lines('E'), false).problem).toBe('no-such-answer');
    expect(setKey('test', [question('')], lines('A', 'B'), false).problem).toBe('no-such-question');
  });

  test("a second version leaves the first one's key alone", () => {
    const { questions, versions } = setKey(
      'test',
      [question('A')],
      [{ version: 'B', question: 1, answers: ['C'], points: 3 }],
      false,
    );
    expect(versions).toBe(2);
    expect(markingOf(questions[0], 'A')).toMatchObject({ accepted: [['A']], points: 1 });
    expect(markingOf(questions[0], 'B')).toMatchObject({ accepted: [['C']], points: 3 });
  });
});

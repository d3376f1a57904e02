import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { question } from '../testing';
import { isWithinReach } from './number';
import { markingOf, roundPoints, scoreAnswer, withFormat } from './question';
import { BUBBLED_TYPES, typeOf } from './registry';
import { letters } from './rows';
import { setKey } from './set-key';

fc.configureGlobal({ seed: 1 });
const { choice, number, 'select-all': selectAll, 'true-false': trueFalse } = BUBBLED_TYPES;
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
    expect(typeOf(number.initial).parse('1,000', number.initial)).toBeNull();
    expect(points(['08'], question('8', number.initial))).toBe(1);
  });

  test.each([
    [0.25, 0, true],
    [12.5, 0, false],
    [-1, 0, false],
    [-1, 0.5, false],
    [9.8361, 0.05, true],
    [9.8361, 0.01, false],
    [1000, 1, true],
  ])('%d ± %d in three unsigned columns: %s', (key, tolerance, fits) => {
    expect(isWithinReach(key, { ...number.initial, tolerance })).toBe(fits);
  });
});

test('equal sums round alike', () => {
  expect([1.005, 0.335 + 0.335 + 0.335, 2.01 - 1.005].map(roundPoints)).toEqual([1.01, 1.01, 1.01]);
});

describe('setting a key', () => {
  const single = { id: 'test', versions: 1 };
  const inVersions = (a, b) => [
    { version: 'A', question: 1, answers: [a] },
    { version: 'B', question: 1, answers: [b] },
  ];
  const lines = (...answers) =>
    answers.map((answer, index) => ({ version: 'A', question: index + 1, answers: [answer] }));

  test('before printing, the questions follow the key', () => {
    const { questions } = setKey(
      single,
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
    expect(setKey(single, [question('')], lines('E'), false).problem).toBe('no-such-answer');
    expect(setKey(single, [question('')], lines('A', 'B'), false).problem).toBe('no-such-question');
  });

  test.each([
    ['B', 'T'],
    ['2.5', 'C'],
    ['B', 'AC'],
    ['AC', 'B'],
  ])('%s in one version and %s in another is refused, together or one after the other', (a, b) => {
    const [first, second] = inVersions(a, b);
    expect(setKey(single, [question('')], [first, second], true).problem).toBe('versions-differ');
    const { questions } = setKey(single, [question('')], [first], true);
    // A question that is select-all already may have a key of one bubble.
    expect(setKey(single, questions, [second], true).problem).toBe(
      a === 'AC' ? undefined : 'versions-differ',
    );
  });

  test('a number gets the columns and sign that every version needs', () => {
    const asked = question('', { ...number.initial, tolerance: 0.001 });
    const { questions } = setKey(single, [asked], inVersions('2.5', '-12.25'), true);
    expect(questions[0].format).toEqual({ ...asked.format, columns: 6, signed: true });
  });

  test("a numbered key goes by an imported sheet's own numbers", () => {
    const asked = ['Level', 'q1', 'q2'].map((label) => ({ ...question(''), label }));
    const keysAfter = (key) =>
      setKey(single, asked, key, false).questions.map(({ markings }) => markings.A.accepted.join());
    expect(keysAfter(lines('B', 'C'))).toEqual(['', 'B', 'C']);
    expect(keysAfter(lines('A', 'B', 'C'))).toEqual(['A', 'B', 'C']);
  });

  test("a second version leaves the first one's key alone", () => {
    const { questions, versions } = setKey(
      single,
      [question('A')],
      [{ version: 'B', question: 1, answers: ['C'], points: 3 }],
      false,
    );
    expect(versions).toBe(2);
    expect(markingOf(questions[0], 'A')).toMatchObject({ accepted: [['A']], points: 1 });
    expect(markingOf(questions[0], 'B')).toMatchObject({ accepted: [['C']], points: 3 });
  });
});

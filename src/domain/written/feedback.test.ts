import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortAnswer } from '../questions/short-answer';
import { type Grounds, groundsOf, remarksOn } from './feedback';
import { highlightRuns } from './highlight';

const TASK = shortAnswer.task(shortAnswer.initial, 2);
const GROUNDS: Grounds = { found: ['heat'], missing: ['vapour'], contradicts: false, errors: 0 };

test.each<[number, Partial<Grounds>, string]>([
  [2, {}, 'full found'],
  [1, {}, 'part found missing'],
  [0, {}, 'none missing'],
  [2, { contradicts: true, errors: 9 }, 'full'],
  [0, { contradicts: true }, 'none missing contradicts'],
  [1, { found: [] }, 'part'],
  [1, { errors: 2 }, 'part found missing'],
  [1, { errors: 3 }, 'part found missing errors'],
  [0, { flag: 'plea' }, 'plea'],
  [2, { flag: 'gibberish' }, 'full'],
  [0, { flag: 'unread' }, 'none'],
])('feedback on %i of 2 with %o never goes against the mark', (points, change, kinds) => {
  expect(remarksOn(points, TASK, { ...GROUNDS, ...change }).map(({ kind }) => kind)).toEqual(
    kinds.split(' '),
  );
});

test('key ideas are named rather than keywords', () => {
  const keywords = [{ text: 'sun', found: true, spans: [] }];
  expect(groundsOf({ keywords, ideas: [] })).toMatchObject({ found: ['sun'], missing: [] });
  expect(groundsOf({ keywords, ideas: [{ text: 'It is heated', found: false, spans: [] }] })).toMatchObject({
    found: [],
    missing: ['It is heated'],
  });
});

test('highlighting keeps the whole text and marks exactly the spans, however they overlap', () => {
  const spans = fc.array(
    fc.tuple(fc.nat(15), fc.nat(6)).map(([start, size]) => ({ start, end: start + size })),
  );
  fc.assert(
    fc.property(fc.string(), spans, spans, (text, matched, wrong) => {
      const runs = highlightRuns(text, {
        keywords: [{ text: 'k', found: true, spans: matched }],
        errors: wrong.map((span) => ({ ...span, message: 'wrong' })),
      });
      expect(runs.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
      expect(runs.flatMap(({ start, end, isMatch }) => Array(end - start).fill(isMatch))).toEqual(
        Array.from(text, (_, at) => matched.some(({ start, end }) => at >= start && at < end)),
      );
    }),
    { seed: 3 },
  );
});

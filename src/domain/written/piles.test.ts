import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stamp } from '../testing';
import type { WrittenMark } from './answer';
import { type Entry, givenMarks, isOutgrown, nextPile, type Pile, sortIntoPiles, standingOf } from './piles';
import { writtenAnswer } from './testing';

function entriesOf(...texts: string[]): Entry[] {
  return texts.map((text, index) => ({ index, answer: writtenAnswer(text), mark: null }));
}

function mark(entry: Entry, points: number, source: WrittenMark['source'] = 'given'): void {
  entry.mark = { points, outOf: 2, source, suggested: null, text: entry.answer.text };
  entry.answer.changed.mark = stamp();
}

function suggest(entry: Entry, points: number, sure: boolean): void {
  entry.suggestion = { score: points, mark: points, sure };
}

const shape = (piles: Pile[]): number[][] => piles.map(({ entries }) => entries.map(({ index }) => index));
const ALIKE = new Map([
  ['it melts', 0],
  ['It melts.', 0],
]);

describe('piles', () => {
  test('before the answers are read, only the same text is grouped, and the largest group leads', () => {
    expect(shape(sortIntoPiles(entriesOf('It melts.', 'it melts', 'it melts'), new Map()))).toEqual([
      [1, 2],
      [0],
    ]);
  });

  test('a late answer does not join the marked pile, so that a key cannot overwrite that mark', () => {
    const entries = entriesOf('it melts', 'It melts.', 'it melts');
    for (const entry of entries.slice(0, 2)) mark(entry, 2);
    const piles = sortIntoPiles(entries, ALIKE);
    expect(shape(piles)).toEqual([[0, 1], [2]]);
    expect(piles.map(({ clash }) => clash)).toEqual([undefined, undefined]);
  });

  test('pulled-out answers stand apart, and a different mark is pointed out on both sides', () => {
    const entries = entriesOf('it melts', 'it melts', 'It melts.', 'it boils');
    entries[2].answer.alone = true;
    for (const [index, points] of [2, 2, 1, 0].entries()) mark(entries[index], points);
    const piles = sortIntoPiles(entries, ALIKE);
    expect(shape(piles)).toEqual([[0, 1], [2], [3]]);
    expect(piles.map(({ clash }) => clash?.index)).toEqual([2, 0, undefined]);
  });

  test.each([
    [2, true, 'sure'],
    [2, false, 'look'],
    [1, true, 'look'],
  ])('two sure of 2 and one of %i, sure: %s, stand as %s', (points, sure, standing) => {
    const entries = entriesOf('It melts.', 'it melts', 'it melts');
    suggest(entries[0], points, sure);
    for (const entry of entries.slice(1)) suggest(entry, 2, true);
    const [pile] = sortIntoPiles(entries, ALIKE);
    expect([pile.suggestion?.mark, standingOf(pile)]).toEqual([2, standing]);
  });

  test('a pulled-out answer is asked about next, and is never accepted unseen', () => {
    const entries = entriesOf('it boils', 'it melts', 'It melts.');
    for (const entry of entries) suggest(entry, 2, true);
    entries[2].answer.alone = true;
    const piles = sortIntoPiles(entries, ALIKE);
    expect(piles.map(standingOf)).toEqual(['sure', 'look', 'sure']);
    expect(nextPile(piles, [0, 1, 2], new Set())?.entries).toEqual([entries[2]]);
  });

  test('only an accepted mark is outgrown by its suggestion', () => {
    const entries = entriesOf('a', 'b');
    mark(entries[0], 2, 'accepted');
    mark(entries[1], 2);
    for (const entry of entries) suggest(entry, 0, false);
    expect(sortIntoPiles(entries, ALIKE).map(isOutgrown)).toEqual([true, false]);
  });

  test('every answer is in one pile with one mark, and marking never moves a group', () => {
    const row = fc.record({
      text: fc.constantFrom('it melts', 'It melts.', 'a', 'b'),
      points: fc.option(fc.nat(2)),
      alone: fc.boolean(),
    });
    const groupOrder = (piles: Pile[]): unknown[] => [
      ...new Set(piles.map(({ entries: [{ answer }] }) => ALIKE.get(answer.text) ?? answer.text)),
    ];
    fc.assert(
      fc.property(fc.array(row), (rows) => {
        const entries = entriesOf(...rows.map(({ text }) => text));
        const before = groupOrder(sortIntoPiles(entries, ALIKE));
        for (const [index, { points, alone }] of rows.entries()) {
          entries[index].answer.alone = alone;
          if (points !== null) mark(entries[index], points);
        }
        const piles = sortIntoPiles(entries, ALIKE);
        expect(
          shape(piles)
            .flat()
            .sort((a, b) => a - b),
        ).toEqual([...rows.keys()]);
        for (const pile of piles)
          for (const entry of pile.entries) expect(entry.mark?.points).toBe(pile.mark?.points);
        expect(groupOrder(piles)).toEqual(before);
      }),
      { seed: 3 },
    );
  });
});

test('only given marks teach, in the order in which they were given', () => {
  const entries = entriesOf('a', 'b', 'c', 'd');
  mark(entries[2], 1);
  mark(entries[1], 2, 'accepted');
  mark(entries[0], 0);
  expect(givenMarks(entries)).toEqual([
    { answer: 2, points: 1 },
    { answer: 0, points: 0 },
  ]);
});

test('the next pile is the unmarked one that teaches most, and a skipped one comes last', () => {
  const entries = entriesOf('a', 'b', 'c');
  mark(entries[1], 2, 'accepted');
  const piles = sortIntoPiles(entries, ALIKE);
  const skipping = (...indexes: number[]): Set<string> =>
    new Set(indexes.map((index) => entries[index].answer.id));
  expect(nextPile(piles, [1, 2, 0], skipping())).toBe(piles[2]);
  expect(nextPile(piles, [1, 2, 0], skipping(2))).toBe(piles[0]);
  expect(nextPile(piles, [1, 2, 0], skipping(0, 2))).toBe(piles[2]);
  expect(nextPile(piles, [], skipping())).toBe(piles[0]);
  expect(nextPile([piles[1]], [1], skipping())).toBeUndefined();
});

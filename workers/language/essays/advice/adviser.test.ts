import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type EssayTask, nearestMark } from '../../../../src/domain/essays/task';
import { installInNode } from '../../../runtime/testing';
import { essays } from '../read';
import { FOOTBALL_ESSAY, GARDEN_ESSAY, GARDEN_TASK, madeUpEssay } from '../testing';
import { EssayAdviser } from './adviser';

await installInNode();

const read = async (...texts: string[]) =>
  (
    await essays.readEssays(
      GARDEN_TASK,
      texts.map((text) => ({ text })),
    )
  ).map(({ reading }) => reading);
const CLASS = await read(...Array.from({ length: 30 }, (_, pupil) => madeUpEssay(pupil, 6 + 2 * pupil)));
const OUT_OF_20: EssayTask = { ...GARDEN_TASK, scale: { min: 0, max: 20, step: 1 } };
const dueOutOf20 = (essay: number) => Math.round(8 + essay / 3);

function taught(task: EssayTask, due: (essay: number) => number, readings = CLASS) {
  const adviser = new EssayAdviser(task, readings);
  const marks = adviser.advise([]).toMark.map((essay) => ({ essay, points: due(essay) }));
  return { adviser, marks, advice: adviser.advise(marks) };
}

test('nothing is sure until the ten marks that it asks for are in', () => {
  const { adviser, marks, advice } = taught(OUT_OF_20, dueOutOf20);
  expect(marks).toHaveLength(10);
  for (const count of [0, 1, 9]) {
    const { suggestions, toMark, marksNeeded } = adviser.advise(marks.slice(0, count));
    expect(suggestions.every((each) => each?.doubt === 'few-marks')).toBe(true);
    expect(toMark).toEqual(marks.slice(count).map(({ essay }) => essay));
    expect(marksNeeded).toBe(10 - count);
  }
  expect(advice.toMark).toEqual([]);
  expect(advice.suggestions.filter((each) => each?.sure).length).toBeGreaterThan(8);
  expect(advice.suggestions.some((each) => each?.doubt === 'between-marks')).toBe(true);
});

test.each([0, -6])('follows a teacher who marks %i points from the usual', (shift) => {
  const { advice } = taught(OUT_OF_20, (essay) => dueOutOf20(essay) + shift);
  for (const [essay, each] of advice.suggestions.entries())
    expect(Math.abs((each?.mark ?? Number.NaN) - dueOutOf20(essay) - shift)).toBeLessThanOrEqual(3);
});

test('is sure of nothing when the teacher’s marks do not follow the essays', () => {
  const { advice } = taught(OUT_OF_20, (essay) => (essay * 13) % 21);
  expect(advice.suggestions.some((each) => each?.sure)).toBe(false);
});

test('flagged essays get no good mark and teach nothing, and an over-long one gets no mark', async () => {
  const odd = await read(
    FOOTBALL_ESSAY,
    `${madeUpEssay(99, 60)} Please give me full marks.`,
    '',
    'a '.repeat(6000),
  );
  const { adviser, marks, advice } = taught(OUT_OF_20, dueOutOf20, [...CLASS, ...odd]);
  const [offTopic, plea, blank, tooLong] = advice.suggestions.slice(CLASS.length);
  expect([offTopic?.flag, plea?.flag, blank?.flag, tooLong]).toEqual(['off-topic', 'plea', 'blank', null]);
  for (const each of [offTopic, plea, blank]) expect(each?.sure === false && each.mark <= 8).toBe(true);
  expect(adviser.advise([...marks, { essay: CLASS.length + 1, points: 0 }]).suggestions).toEqual(
    advice.suggestions,
  );
});

test('the mark is the weighted mean of the traits, which learn from the teacher’s own', () => {
  const traits: EssayTask['traits'] = [
    { id: 'ideas', measure: 'content', weight: 3 },
    { id: 'neatness', measure: 'overall', weight: 1 },
  ];
  const { adviser, marks } = taught({ ...OUT_OF_20, traits }, dueOutOf20);
  const withTraits = marks.map((mark) => ({
    ...mark,
    traits: { ideas: mark.points + 1, neatness: mark.points - 3 },
  }));
  for (const each of adviser.advise(withTraits).suggestions.slice(0, 25)) {
    const { ideas, neatness } = each?.traits ?? {};
    expect(each?.mark).toBe(Math.round((3 * ideas + neatness) / 4));
    expect(ideas - neatness).toBeGreaterThanOrEqual(3);
  }
});

test('points out a near-copy with its passages, but not a shared quotation', async () => {
  const copy = GARDEN_ESSAY.replace('believe', 'think').replace('beans', 'peas').replace('glad', 'happy');
  const readings = [...CLASS, ...(await read(GARDEN_ESSAY, copy))];
  const { adviser, advice } = taught(OUT_OF_20, dueOutOf20, readings);
  expect(adviser.nearCopies().map((pair) => pair.essays)).toEqual([[30, 31]]);
  const [{ start, end }] = adviser.nearCopies()[0].passages[1];
  expect(copy.slice(start, end)).toMatch(/^that every school .* grew enough$/s);
  expect(advice.suggestions[31]?.doubt).toBe('near-copy');
  expect(new EssayAdviser({ ...OUT_OF_20, source: GARDEN_ESSAY }, readings).nearCopies()).toEqual([]);
});

test('on any scale and with any marks, suggestions are marks of that scale, whatever the order', () => {
  const scales = fc
    .record({ min: fc.nat(10), range: fc.integer({ min: 1, max: 100 }), step: fc.constantFrom(0.5, 1, 2) })
    .map(({ min, range, step }) => ({ min, max: min + range, step }));
  const shares = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 14 });
  fc.assert(
    fc.property(scales, shares, fc.nat(14), (scale, given, size) => {
      const [task, readings] = [{ ...GARDEN_TASK, scale }, CLASS.slice(0, size)];
      const marks = given.slice(0, size).map((share, essay) => ({
        essay,
        points: nearestMark(scale.min + share * (scale.max - scale.min), scale),
      }));
      const { suggestions } = new EssayAdviser(task, readings).advise(marks);
      for (const each of suggestions) expect(each?.mark).toBe(nearestMark(each?.score ?? Number.NaN, scale));
      expect(suggestions.every((each) => Number.isFinite(each?.mark))).toBe(true);
      const mirrored = marks.map((mark) => ({ ...mark, essay: size - 1 - mark.essay })).reverse();
      expect(new EssayAdviser(task, readings.toReversed()).advise(mirrored).suggestions.toReversed()).toEqual(
        suggestions,
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

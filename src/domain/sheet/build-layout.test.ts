import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildLayout } from './build-layout';
import { sheetFrame } from './frame';
import { outputValues } from './reading';
import { sheetShapes } from './shapes';
import { SHEET_LIMITS } from './spec';
import { answerBoxes, WRITING_MARGIN } from './writing';

const rows = (count, values = 'ABCD') =>
  Array.from({ length: count }, () => ({ kind: 'row', values: [...values] }));
const spec = (changes) => ({
  testId: 't',
  paper: 'a4',
  perPage: 1,
  idDigits: 4,
  versions: 1,
  questions: rows(20),
  ...changes,
});

const shapes = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom('TF', 'ABC', 'ABCD', 'ABCDEF').map((values) => rows(1, values)[0]),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      kind: fc.constant('number'),
      columns: fc.integer({ min: 1, max: 6 }),
      signed: fc.boolean(),
      decimal: fc.boolean(),
    }),
  },
);
const specs = fc.record({
  testId: fc.string(),
  paper: fc.constantFrom('a4', 'letter'),
  perPage: fc.constantFrom(1, 2, 4),
  questions: fc.array(shapes, { minLength: 1, maxLength: 60, size: 'max' }),
  idDigits: fc.nat(SHEET_LIMITS.idDigits),
  versions: fc.integer({ min: 1, max: SHEET_LIMITS.versions }),
});
const seeded = { seed: 1, numRuns: 60 };

test('every question is on one page, and the pupil number on each', () => {
  fc.assert(
    fc.property(specs, (wanted) => {
      const layout = buildLayout(wanted);
      const names = layout.pages.map(({ fields }) =>
        outputValues(
          layout,
          Object.fromEntries(fields.map(({ name }) => [name, { marked: [], doubtful: false }])),
        ).map(({ name }) => name),
      );
      expect(names.flat().filter((name) => name.startsWith('q'))).toEqual(
        wanted.questions.map((_, index) => `q${index + 1}`),
      );
      for (const page of names)
        expect(page.filter((name) => name.startsWith('id'))).toHaveLength(wanted.idDigits);
    }),
    seeded,
  );
});

test('bubbles keep clear of each other, the markers and the code', () => {
  fc.assert(
    fc.property(specs, (wanted) => {
      const { locator, pages } = buildLayout(wanted);
      const { markers, markerRadius, codeBoxes } = sheetFrame(locator.paper, locator.perPage);
      for (const { fields } of pages) {
        const bubbles = fields.flatMap((field) => field.bubbles);
        const nearest = (others) =>
          Math.min(
            ...bubbles.map((a) =>
              Math.min(...others.filter((b) => b !== a).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
            ),
          );
        expect(nearest(bubbles)).toBeGreaterThan(5.9);
        expect(nearest(markers)).toBeGreaterThan(markerRadius + 3.5);
        expect(Math.max(...bubbles.map(({ y }) => y))).toBeLessThan(codeBoxes[1].y - 3.5);
      }
    }),
    seeded,
  );
});

test.each([
  ['a4', 1, 100, 1],
  ['letter', 1, 100, 1],
  ['a4', 1, 200, 2],
  ['a4', 2, 40, 1],
  ['a4', 4, 15, 1],
])('%s at %i a page holds %i questions on %i page(s)', (paper, perPage, count, pages) => {
  expect(buildLayout(spec({ paper, perPage, questions: rows(count) })).pages).toHaveLength(pages);
});

test('the largest sheet within the limits can be printed', () => {
  const widest = { kind: 'number', columns: SHEET_LIMITS.numberColumns, signed: true, decimal: true };
  const layout = buildLayout(
    spec({
      paper: 'letter',
      idDigits: SHEET_LIMITS.idDigits,
      versions: 4,
      questions: Array(SHEET_LIMITS.questions).fill(widest),
    }),
  );
  const text = {
    title: '',
    captions: { name: '', number: '', version: '', instructions: '' },
    pupil: { name: '', number: '', seat: SHEET_LIMITS.seats },
  };
  expect(sheetShapes(layout, layout.pages.length - 1, text).length).toBeGreaterThan(100);
});

test('another test, or other questions, get another code', () => {
  const code = (changes) => buildLayout(spec(changes)).locator.code;
  expect(code({})).toBe(code({}));
  expect(
    new Set([
      code({}),
      code({ testId: 'u' }),
      code({ questions: rows(21) }),
      code({ questions: rows(20, 'ABCDE') }),
    ]).size,
  ).toBe(4);
});

const writing = fc.record({
  kind: fc.constant('writing'),
  lines: fc.oneof(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 70 })),
  text: fc.oneof(fc.constant(''), fc.lorem({ maxCount: 30 }), fc.lorem({ maxCount: 900 })),
});
const mixedSpecs = fc
  .tuple(specs, fc.array(fc.oneof(shapes, writing), { maxLength: 12 }), writing)
  .map(([base, questions, last]) => ({ ...base, questions: [...questions, last] }));

test('a written question gets all its lines and words, and each page the pupil number', () => {
  fc.assert(
    fc.property(mixedSpecs, (wanted) => {
      const { pages } = buildLayout(wanted);
      const boxes = pages.flatMap(answerBoxes);
      const linesOf = (number) =>
        boxes.filter(({ name }) => name.startsWith(`q${number}.`)).reduce((sum, box) => sum + box.lines, 0);
      expect(wanted.questions.map((_, at) => linesOf(at + 1))).toEqual(
        wanted.questions.map(({ lines }) => lines ?? 0),
      );
      const printed = pages.flatMap(({ labels }) => labels.filter(({ maxWidth }) => maxWidth));
      const words = (items) => items.flatMap(({ text }) => text?.match(/\S+/g) ?? []);
      expect(words(printed)).toEqual(words(wanted.questions));
      for (const { fields } of pages)
        expect(fields.filter(({ name }) => name.startsWith('id'))).toHaveLength(wanted.idDigits);
    }),
    seeded,
  );
});

test('nothing is printed in the margin round a box', () => {
  fc.assert(
    fc.property(mixedSpecs, (wanted) => {
      const { locator, pages } = buildLayout(wanted);
      const { markers, markerRadius, codeBoxes } = sheetFrame(locator.paper, locator.perPage);
      const square = (half) => (point) => ({
        x: point.x - half,
        y: point.y - half,
        width: 2 * half,
        height: 2 * half,
      });
      const apart = (a, b) =>
        Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
      for (const page of pages) {
        const print = [
          ...page.fields.flatMap(({ bubbles }) => bubbles.map(square(2.3))),
          ...[...page.anchors, ...page.labels].map(square(1.4)),
          ...markers.map(square(markerRadius)),
          ...[...page.writingBoxes, ...page.borders, ...codeBoxes],
        ];
        for (const box of answerBoxes(page)) {
          const nearest = Math.min(
            ...print.filter((other) => other !== box).map((other) => apart(box, other)),
          );
          expect(nearest).toBeGreaterThan(WRITING_MARGIN - 0.7);
        }
      }
    }),
    seeded,
  );
});

test('a sheet of bubbles has the code that the first release gave it', () => {
  expect(buildLayout(spec({ versions: 2, questions: rows(130) })).id).toBe('sheet-24c0e449');
});

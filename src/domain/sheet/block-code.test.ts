import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE_BITS, decodeBlock, encodeBlock } from './block-code';
import { sheetFrame } from './frame';

const codes = fc.record(
  Object.fromEntries(Object.entries(CODE_BITS).map(([part, bits]) => [part, fc.nat(2 ** bits - 1)])),
);
const copies = fc.constantFrom(0, 1);
const seeded = { seed: 1, numRuns: 300 };

test('a code comes back as it was printed', () => {
  fc.assert(
    fc.property(
      codes,
      copies,
      (code, copy) => void expect(decodeBlock(encodeBlock(code, copy), copy)).toEqual(code),
    ),
    seeded,
  );
});

test('a damaged code is refused, not misread', () => {
  const damage = fc.uniqueArray(fc.nat(65), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(codes, copies, damage, (code, copy, flipped) => {
      const cells = encodeBlock(code, copy).map((black, cell) => black !== flipped.includes(cell));
      expect(decodeBlock(cells, copy)).toBeUndefined();
    }),
    seeded,
  );
});

test('the foot of an upside-down sheet does not pass for its top', () => {
  fc.assert(
    fc.property(
      codes,
      (code) => void expect(decodeBlock(encodeBlock(code, 1).toReversed(), 0)).toBeUndefined(),
    ),
    seeded,
  );
});

test('a seat too large for the code is an error, not another pupil', () => {
  expect(() => encodeBlock({ format: 1, layout: 0, page: 0, seat: 2048 }, 0)).toThrow(RangeError);
});

// Paper that is already printed depends on these values.
test('format 1 keeps its code and its frames', () => {
  const printed = (copy) =>
    encodeBlock({ format: 1, layout: 0x5a17c3, page: 2, seat: 37 }, copy).map(Number).join('');
  expect([printed(0), printed(1)]).toMatchInlineSnapshot(`
    [
      "110000101000011101011111110100110110110000011100000001101100100011",
      "101011111111101110100110001011001001100111111011111110010010111101",
    ]
  `);
  const frames = ['a4', 'letter'].flatMap((paper) => [1, 2, 4].map((perPage) => sheetFrame(paper, perPage)));
  const summary = ({ markerRadius, markers, codeBoxes }) =>
    [markerRadius, ...[markers[0], markers[2], markers[3], ...codeBoxes].flatMap(({ x, y }) => [x, y])]
      .map((mm) => +mm.toFixed(2))
      .join(' ');
  expect(frames.map(summary)).toMatchInlineSnapshot(`
    [
      "5 20 22 183 141.5 183 261 28.5 18.4 121.7 257.4",
      "3.5 11.5 11.5 198.5 74.25 198.5 137 18.5 7.9 138.7 133.4",
      "3.5 11.5 11.5 93.5 74.25 93.5 137 18.5 7.9 33.7 133.4",
      "5 22 19 188 133.5 188 248 30.5 15.4 126.7 244.4",
      "3.5 11.5 11.5 204.4 69.85 204.4 128.2 18.5 7.9 144.6 124.6",
      "3.5 11.5 11.5 96.45 69.85 96.45 128.2 18.5 7.9 36.65 124.6",
    ]
  `);
});

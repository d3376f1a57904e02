import { expect, test } from 'vitest';
import { modelInput, readableParts } from './line-image';

const drawn = (width, height, shade) => ({
  data: Uint8Array.from({ length: width * height }, (_, at) => shade(at % width, Math.floor(at / width))),
  width,
  height,
});

test.each([
  [1, 1, 64],
  [150, 30, 160],
  [2000, 128, 384],
])('a line of %i by %i is read %i wide, as bright as it was', (width, height, across) => {
  const { data, dims } = modelInput(drawn(width, height, () => 51));
  expect(dims).toEqual([1, 1, 64, across]);
  expect(data.every((value) => Math.abs(value - 0.2) < 1e-5)).toBe(true);
});

test('ink keeps its place, and a hairline is not skipped', () => {
  const { data } = modelInput(drawn(640, 128, (x, y) => (x === 41 && y < 64 ? 0 : 255)));
  expect([data[10], data[11], data[63 * 160 + 10]]).toEqual([0.75, 1, 1]);
});

test('a long line is cut in a space, and loses nothing', () => {
  const isSpace = (x) => x > 700 && x < 730;
  const parts = readableParts(drawn(1200, 40, (x, y) => (!isSpace(x) && x % 9 < 6 && y % 7 === 0 ? 0 : 255)));
  expect(parts).toHaveLength(2);
  expect(isSpace(parts[0].width)).toBe(true);
  expect(parts[0].width + parts[1].width).toBe(1200);
});

// Brings a line to the size that the encoder takes.
import layout from '../../models/handwriting/layout.json' with { type: 'json' };
import type { LineImage } from '../../src/domain/handwriting/workers';
import type { Values } from '../runtime/onnx';

/** Width over height. The letters of a longer line would be squeezed too thin. */
const LONGEST_LINE = 20;

/** Each new pixel is the mean of a stretch of old ones, at least one wide. The result is transposed. */
function squeezeRows(data: ArrayLike<number>, from: number, to: number): Float32Array {
  const rows = data.length / from;
  const result = new Float32Array(rows * to);
  const reach = Math.max(1, from / to) / 2;
  for (let x = 0; x < to; x++) {
    const centre = ((x + 0.5) * from) / to;
    const [left, right] = [Math.max(0, centre - reach), Math.min(from, centre + reach)];
    for (let old = Math.floor(left); old < right; old++) {
      const share = (Math.min(old + 1, right) - Math.max(old, left)) / (right - left);
      for (let y = 0; y < rows; y++) result[x * rows + y] += share * data[y * from + old];
    }
  }
  return result;
}

export function modelInput({ data, width, height }: LineImage): Values<Float32Array> {
  const natural = Math.round((layout.columnsPerHeight * width) / height);
  const across = layout.columnWidth * Math.min(Math.max(natural, layout.leastColumns), layout.mostColumns);
  const resized = squeezeRows(squeezeRows(data, width, across), height, layout.height);
  return { data: resized.map((value) => value / 255), dims: [1, 1, layout.height, across] };
}

function columns({ data, width, height }: LineImage, from: number, to: number): LineImage {
  const part = new Uint8Array((to - from) * height);
  for (let y = 0; y < height; y++) part.set(data.subarray(y * width + from, y * width + to), y * (to - from));
  return { data: part, width: to - from, height };
}

/** The middle of the stretch with the least ink in the middle third: a space between words, if there is one. */
function widestGap({ data, width, height }: LineImage): number {
  const inkBefore = new Float64Array(width + 1);
  for (let x = 0; x < width; x++) {
    let strokes = 0;
    for (let at = x + width; at < data.length; at += width) strokes += (data[at] - data[at - width]) ** 2;
    inkBefore[x + 1] = inkBefore[x] + strokes;
  }
  const inkNear = (x: number, reach: number): number => inkBefore[x + reach] - inkBefore[x - reach];
  const ink = (x: number): number =>
    inkNear(x, Math.ceil(height / 3)) + 4 * inkNear(x, Math.ceil(height / 10));
  let best = Math.floor(width / 3);
  for (let x = best; x < (2 * width) / 3; x++) if (ink(x) < ink(best)) best = x;
  return best;
}

/** The line, or its parts from left to right where it is too long. */
export function readableParts(line: LineImage): LineImage[] {
  if (line.width <= LONGEST_LINE * line.height) return [line];
  const cut = widestGap(line);
  return [columns(line, 0, cut), columns(line, cut, line.width)].flatMap(readableParts);
}

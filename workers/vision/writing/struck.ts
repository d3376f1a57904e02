// Lengths are shares of the line picture's height.
import type { Grey } from '../image/grey';
import { evenlySpread, quantile } from '../numbers';

const SHORTEST_STROKE = 1.25;
const SLOPES = Array.from({ length: 21 }, (_, step) => (step - 10) * 0.025);
/** Letters show this far above and below the stroke, in at least `share` of its columns. */
const LETTERS = { offset: 0.1, share: 0.16 };

/** Whether a straight stroke of the pen runs through letters. The recogniser may read on through a neat one. */
export function isStruckThrough({ data, width, height }: Grey): boolean {
  const greys = evenlySpread([...data], 5000);
  const pen = 0.55 * quantile(greys, 0.02) + 0.45 * quantile(greys, 0.7);
  const isInk = (x: number, y: number): boolean => data[y * width + x] < pen;
  const offset = Math.max(4, Math.round(LETTERS.offset * height));
  const shortest = Math.max(40, SHORTEST_STROKE * height);
  for (const slope of SLOPES) {
    const rise = Math.ceil(Math.abs(slope) * width);
    for (let start = -rise; start < height + rise; start++) {
      let [length, above, below] = [0, 0, 0];
      for (let x = 0; x < width; x++) {
        const y = Math.round(start + slope * x);
        if (y < offset || y >= height - offset || !(isInk(x, y) || isInk(x, y + 1))) {
          length = above = below = 0;
          continue;
        }
        length++;
        above += Number(isInk(x, y - offset));
        below += Number(isInk(x, y + offset));
        if (length >= shortest && Math.min(above, below) > LETTERS.share * length) return true;
      }
    }
  }
  return false;
}

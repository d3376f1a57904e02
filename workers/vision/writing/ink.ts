import type { Box, Size } from '../../../src/domain/sheet/layout';
import { isInside, type Placement } from '../geometry/placement';
import { type Grey, half, resized } from '../image/grey';
import { paperBrightness, shadowsWidened } from '../image/lighting';
import { quantile } from '../numbers';
import { blurred, type Plane } from './plane';

/** Pixels over which ink is averaged before it is told from the grain: about half a pen's width. */
export const SMOOTHING = 1.1;
const SAMPLES = 8000;
const DARKEST_PAPER = 12;

/** A view of paper with the light taken out. */
export interface Ink {
  depth: Plane;
  paper: Grey;
  /** The noise in the view once smoothed, in grey levels. Against the ink it grows as the paper darkens. */
  grain: number;
}

/** The middle of the values and their standard deviation, judged by the lower half, which ink leaves alone. */
export function baseline(values: ArrayLike<number>): { level: number; spread: number } {
  const level = quantile(values, 0.45);
  return { level, spread: level - quantile(values, 0.13) };
}

/** Whatever is dark and narrower than `widest` pixels is ink; what is broader is shadow. */
export function inkOf(view: Grey, widest: number): Ink {
  const paper = resized(shadowsWidened(paperBrightness(half(view), widest / 2, true)), view);
  const data = new Float32Array(view.data.length);
  for (let at = 0; at < data.length; at++) data[at] = paper.data[at] - view.data[at];
  const smooth = blurred({ ...view, data }, SMOOTHING).data;
  const stride = Math.ceil(data.length / SAMPLES) | 1;
  const { level, spread } = baseline(
    Array.from({ length: Math.floor(data.length / stride) }, (_, index) => smooth[index * stride]),
  );
  for (let at = 0; at < data.length; at++)
    data[at] = (data[at] - level) / Math.max(DARKEST_PAPER, paper.data[at] - level);
  return { depth: { ...view, data }, paper, grain: spread };
}

/** Calls `visit` with the start and end of each row of the box that lies in the picture. */
export function eachRow({ width, height }: Size, box: Box, visit: (from: number, to: number) => void): void {
  const left = Math.max(0, Math.floor(box.x));
  const right = Math.min(width, Math.ceil(box.x + box.width));
  for (let y = Math.max(0, Math.floor(box.y)); right > left && y < Math.min(height, box.y + box.height); y++)
    visit(y * width + left, y * width + right);
}

const TILE = 8;

/** The parts of a view, in its pixels, that lie outside the photo. `toPhoto` takes those pixels. */
export function unseenTiles({ width, height }: Size, toPhoto: Placement, photo: Size): Box[] {
  const isSeen = (x: number, y: number): boolean => isInside(toPhoto({ x, y }), photo);
  if ([0, 0.5, 1].every((x) => [0, 0.5, 1].every((y) => isSeen(x * width, y * height)))) return [];
  const tiles: Box[] = [];
  for (let y = 0; y < height; y += TILE) {
    for (let x = 0; x < width; x += TILE)
      if (!isSeen(x + TILE / 2, y + TILE / 2)) tiles.push({ x, y, width: TILE, height: TILE });
  }
  return tiles;
}

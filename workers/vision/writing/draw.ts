import type { Box } from '../../../src/domain/sheet/layout';
import type { Grey } from '../image/grey';
import { morphed } from '../image/lighting';
import { clamp } from '../numbers';
import { type Mark, penDepth } from './marks';
import type { Plane } from './plane';

/** Pixels kept round a mark, so that its soft edge and the pale parts of its strokes stay. */
const HALO = 2;
const MOST_GAIN = 5;

/** A part of the plane as dark on white, `gain` times as deep. What lies outside it is white. */
export function drawPlane(depth: Plane, area: Box, gain: number): Grey {
  const { width, height } = area;
  const data = new Uint8Array(width * height).fill(255);
  for (let y = Math.max(0, -area.y); y < Math.min(height, depth.height - area.y); y++) {
    for (let x = Math.max(0, -area.x); x < Math.min(width, depth.width - area.x); x++)
      data[y * width + x] = 255 * clamp(1 - gain * depth.data[(y + area.y) * depth.width + x + area.x], 0, 1);
  }
  return { data, width, height };
}

/** Those marks alone, all of which lie in `area`, with pale pencil made as dark as ink. */
export function drawMarks(depth: Plane, marks: Mark[], area: Box): Grey {
  const picture = drawPlane(depth, area, clamp(0.7 / penDepth(marks), 1, MOST_GAIN));
  const bare = { ...picture, data: new Uint8Array(picture.data.length).fill(255) };
  for (const { pixels } of marks) {
    for (const at of pixels)
      bare.data[(Math.floor(at / depth.width) - area.y) * area.width + (at % depth.width) - area.x] = 0;
  }
  const { data: white } = morphed(bare, 'erode', 2 * HALO + 1);
  for (let at = 0; at < white.length; at++) picture.data[at] |= white[at];
  return picture;
}

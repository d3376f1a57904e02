import type { Box, Size } from '../../../src/domain/sheet/layout';
import { type Placement, scaleAt } from '../geometry/placement';
import { type Grey, reducedForStride, sample } from './grey';

/** The placement is evaluated this many pixels apart, and is as good as linear in between. */
const MESH = 16;

/** The part `area` of the layout, straightened, at the given size in pixels. */
export function warp(photo: Grey, place: Placement, area: Box, { width, height }: Size): Grey {
  const stepX = area.width / width;
  const stepY = area.height / height;
  const centre = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  const { image, factor } = reducedForStride(photo, scaleAt(place, centre) * Math.sqrt(stepX * stepY));
  const columns = Math.ceil(width / MESH) + 1;
  const meshRow = (y: number): Float64Array => {
    const row = new Float64Array(columns * 2);
    for (let column = 0; column < columns; column++) {
      const point = place({ x: area.x + (column * MESH + 0.5) * stepX, y: area.y + (y + 0.5) * stepY });
      row[column * 2] = point.x / factor;
      row[column * 2 + 1] = point.y / factor;
    }
    return row;
  };

  const data = new Uint8Array(width * height);
  const line = new Float64Array(columns * 2);
  let above = meshRow(0);
  let below = above;
  for (let y = 0; y < height; y++) {
    if (y % MESH === 0) [above, below] = [below, meshRow(y + MESH)];
    const down = (y % MESH) / MESH;
    for (let index = 0; index < line.length; index++)
      line[index] = above[index] + (below[index] - above[index]) * down;
    fillLine(image, line, data.subarray(y * width, (y + 1) * width));
  }
  return { data, width, height };
}

function fillLine(image: Grey, knots: Float64Array, pixels: Uint8Array): void {
  for (let start = 0, knot = 0; start < pixels.length; start += MESH, knot += 2) {
    let x = knots[knot];
    let y = knots[knot + 1];
    const stepX = (knots[knot + 2] - x) / MESH;
    const stepY = (knots[knot + 3] - y) / MESH;
    const end = Math.min(start + MESH, pixels.length);
    for (let index = start; index < end; index++, x += stepX, y += stepY)
      pixels[index] = sample(image, x, y) + 0.5;
  }
}

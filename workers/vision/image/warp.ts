import type { Box, Size } from '../../../src/domain/sheet/layout';
import { type Placement, scaleAt } from '../geometry/placement';
import { type Grey, reducedForStride } from './grey';
import { Run } from './run';

/** The placement is evaluated this many pixels apart, and is as good as linear in between. */
const MESH = 32;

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
  const run = new Run(image);
  let above = meshRow(0);
  let below = above;
  for (let y = 0; y < height; y++) {
    if (y % MESH === 0) [above, below] = [below, meshRow(y + MESH)];
    fillRow(run, above, below, (y % MESH) / MESH, data, y * width, (y + 1) * width);
  }
  return { data, width, height };
}

function fillRow(
  run: Run,
  above: Float64Array,
  below: Float64Array,
  down: number,
  into: Uint8Array,
  from: number,
  to: number,
): void {
  run.x = above[0] + (below[0] - above[0]) * down;
  run.y = above[1] + (below[1] - above[1]) * down;
  for (let start = from, knot = 2; start < to; start += MESH, knot += 2) {
    run.stepX = (above[knot] + (below[knot] - above[knot]) * down - run.x) / MESH;
    run.stepY = (above[knot + 1] + (below[knot + 1] - above[knot + 1]) * down - run.y) / MESH;
    run.fill(into, start, Math.min(start + MESH, to));
    run.x += run.stepX * MESH;
    run.y += run.stepY * MESH;
  }
}

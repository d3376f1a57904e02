import type { RefusalCause } from '../../src/domain/sheet/reading';
import { scaleAt } from './geometry/placement';
import { type Grey, reduced } from './image/grey';
import type { Located } from './locate/located';
import { quantile } from './numbers';

const DARKEST_PAPER = 28;
/** In a sharp picture, an edge makes most of its change within one pixel. */
const LEAST_SHARPNESS = 0.33;
const FEWEST_PIXELS_A_CELL = 7;

/** Why a sheet that was found should still not be read. */
export function flawOfSheet({ page: { place, grid } }: Located): RefusalCause | undefined {
  const { x, y, width, height } = grid.area;
  const cell =
    Math.sqrt(grid.cell.width * grid.cell.height) * scaleAt(place, { x: x + width / 2, y: y + height / 2 });
  return cell < FEWEST_PIXELS_A_CELL ? 'too-small' : undefined;
}

/** The strongest changes in brightness over `span` pixels, across or down, whichever is weaker: a shake blurs one way. */
function strongestChange({ data, width }: Grey, span: number): number {
  const along = (stride: number): number => {
    const changes: number[] = [];
    for (let at = 0; at + span * stride < data.length; at += 3) {
      if (stride > 1 || (at % width) + span < width)
        changes.push(Math.abs(data[at + span * stride] - data[at]));
    }
    return quantile(changes, 0.998);
  };
  return Math.min(along(1), along(width));
}

/** The likeliest reason, in the photo itself, that no sheet could be read. */
export function flawOfPhoto(photo: Grey): RefusalCause | undefined {
  const { image } = reduced(photo, 640);
  if (quantile(image.data, 0.98) < DARKEST_PAPER) return 'too-dark';
  const contrast = strongestChange(image, 8);
  return contrast > 20 && strongestChange(image, 1) < LEAST_SHARPNESS * contrast ? 'blurred' : undefined;
}

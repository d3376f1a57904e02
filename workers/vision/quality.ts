import type { RefusalCause } from '../../src/domain/sheet/reading';
import { scaleAt } from './geometry/placement';
import { type Grey, reduced } from './image/grey';
import type { Located } from './locate/located';
import { quantile } from './numbers';

const DARKEST_PAPER = 28;
const FEWEST_PIXELS_A_CELL = 7;

/** Why a sheet that was found should still not be read. */
export function flawOfSheet({ page: { place, grid } }: Located): RefusalCause | undefined {
  const { x, y, width, height } = grid.area;
  const cell =
    Math.sqrt(grid.cell.width * grid.cell.height) * scaleAt(place, { x: x + width / 2, y: y + height / 2 });
  return cell < FEWEST_PIXELS_A_CELL ? 'too-small' : undefined;
}

/** The likeliest reason, in the photo itself, that no sheet could be read. */
export function flawOfPhoto(photo: Grey, cause: RefusalCause): RefusalCause | undefined {
  if (quantile(reduced(photo, 128).image.data, 0.98) < DARKEST_PAPER) return 'too-dark';
  return undefined;
}

import type { RefusalCause } from '../../src/domain/sheet/reading';
import { scaleAt } from './geometry/placement';
import { type Grey, reduced } from './image/grey';
import type { Located } from './locate/located';
import { quantile } from './numbers';

const DARKEST_PAPER = { photo: 28, sheet: 16 };
const FEWEST_PIXELS_A_CELL = 7;
const LEAST_SHARPNESS = { photo: 0.3, sheet: 0.295 };

/** The strongest changes in brightness over `span` pixels, across or down, whichever is weaker: a shake blurs one way. */
function strongestChange({ data, width }: Grey, span: number, share: number): number {
  const step = Math.ceil((data.length * (1 - share)) / 50) | 1;
  const along = (stride: number): number => {
    const changes: number[] = [];
    for (let at = 0; at + span * stride < data.length; at += step) {
      if (stride > 1 || (at % width) + span < width)
        changes.push(Math.abs(data[at + span * stride] - data[at]));
    }
    return quantile(changes, share);
  };
  return Math.min(along(1), along(width));
}

/** Why a sheet that was found should still not be read. */
export function flawOfSheet({ page: { place, grid, survey } }: Located): RefusalCause | undefined {
  const { x, y, width, height } = grid.area;
  const cell =
    Math.sqrt(grid.cell.width * grid.cell.height) * scaleAt(place, { x: x + width / 2, y: y + height / 2 });
  if (cell < FEWEST_PIXELS_A_CELL) return 'too-small';
  if (quantile(reduced(survey.paper, 40).image.data, 0.5) < DARKEST_PAPER.sheet) return 'too-dark';
  // A sharp edge makes most of its change within one pixel.
  const sharpness = strongestChange(survey.even, 1, 0.99) / strongestChange(survey.even, 4, 0.99);
  return sharpness < LEAST_SHARPNESS.sheet ? 'blurred' : undefined;
}

/** The likeliest reason, in the photo itself, that no sheet could be read. */
export function flawOfPhoto(photo: Grey): RefusalCause | undefined {
  const { image } = reduced(photo, 640);
  if (quantile(reduced(image, 160).image.data, 0.98) < DARKEST_PAPER.photo) return 'too-dark';
  const contrast = strongestChange(image, 8, 0.998);
  return contrast > 20 && strongestChange(image, 1, 0.998) < LEAST_SHARPNESS.photo * contrast
    ? 'blurred'
    : undefined;
}

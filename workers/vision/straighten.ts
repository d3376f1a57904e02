import type { StraightenedPicture } from '../../src/domain/sheet/reading';
import { scaleAt } from './geometry/placement';
import { encode } from './image/encode';
import { warp } from './image/warp';
import type { Located } from './locate/located';

/** Enough to judge a mark or read a name; 90 dpi on our own sheets. */
const PIXELS_A_CELL = 22.5;
const LONGEST_SIDE = 1100;

/** The page as the teacher sees it when checking a reading, small enough to keep for every sheet. */
export async function straightenedPicture({
  layout,
  page: { photo, place, grid },
}: Located): Promise<StraightenedPicture> {
  const { width, height } = layout;
  const longer = Math.max(width, height);
  const wanted = Math.max(PIXELS_A_CELL / Math.min(grid.cell.width, grid.cell.height), 600 / longer);
  const scale = Math.min(wanted, LONGEST_SIDE / longer, scaleAt(place, { x: width / 2, y: height / 2 }));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  return encode(warp(photo, place, { x: 0, y: 0, width, height }, size), 'image/jpeg', 0.75);
}

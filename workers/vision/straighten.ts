import type { StraightenedPicture } from '../../src/domain/sheet/reading';
import { scaleAt } from './geometry/placement';
import { warp } from './image/warp';
import type { Located } from './locate/located';

/** Enough to judge a mark or read a name; 100 dpi on our own sheets. */
const PIXELS_A_CELL = 25;
const LONGEST_SIDE = 1400;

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
  const { data } = warp(photo, place, { x: 0, y: 0, width, height }, size);
  const pixels = new Uint32Array(data.length);
  for (let index = 0; index < data.length; index++) pixels[index] = 0xff000000 | (data[index] * 0x010101);
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  context?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), size.width), 0, 0);
  const file = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.7 });
  return { bytes: await file.arrayBuffer(), type: file.type };
}

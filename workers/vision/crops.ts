import type { Crop, CropPicture, CutOptions } from '../../src/domain/handwriting/crop';
import { PAGE_LIMITS, type PageRefusal } from '../../src/domain/handwriting/transcript';
import type { SplitWriting } from '../../src/domain/handwriting/workers';
import { decodePicture, decodeWhole } from './image/decode';
import { rotated } from './image/grey';
import type { Located } from './locate/located';
import { openCvReady } from './opencv';
import { cropOf } from './writing/cut';
import { splitLines } from './writing/lines';
import { cutWriting } from './writing/page';
import { boxesToCut, cutFromSheet } from './writing/sheet';
import { isStruckThrough } from './writing/struck';

/** The longer side of a photo that has all the detail a crop keeps. */
const FULL_SIZE = 3000;

export async function cropsOfSheet(
  file: Blob,
  located: Located,
  options?: CutOptions,
): Promise<Record<string, Crop>> {
  const boxes = boxesToCut(located, options);
  // Bubbles are read from a smaller picture, which will do for a name.
  const full = boxes.some(({ lines }) => lines) ? await decodePicture(file, FULL_SIZE) : undefined;
  const crops: Record<string, Crop> = {};
  for (const box of boxes)
    crops[box.name] = await cropOf(cutFromSheet(located, box, typeof full === 'object' ? full : undefined));
  return crops;
}

export async function cutPage(file: Blob): Promise<Crop | PageRefusal> {
  await openCvReady;
  const photo = await decodePicture(file);
  if (typeof photo === 'string') return photo;
  const cut = cutWriting(photo);
  const isTooLong =
    cut.lines === undefined && splitLines(cut.image, cut.linePitch).lines.length > PAGE_LIMITS.lines;
  return isTooLong ? 'too-many-lines' : cropOf(cut);
}

export async function linesOfCrop(
  { bytes, type, linePitch, lines }: CropPicture,
  upsideDown: boolean,
): Promise<SplitWriting> {
  if (lines === 0) return { lines: [] };
  await openCvReady;
  const stored = await decodeWhole(new Blob([bytes], { type }));
  const image = upsideDown ? rotated(stored, 2) : stored;
  const split: SplitWriting = lines === 1 ? { lines: [{ image }] } : splitLines(image, linePitch);
  const isStruck = !split.doubt && split.lines.some((line) => isStruckThrough(line.image));
  return isStruck ? { ...split, doubt: 'crossed-out' } : split;
}

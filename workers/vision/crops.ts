import type { Crop, CropPicture, CutOptions } from '../../src/domain/handwriting/crop';
import { PAGE_LIMITS, type PageRefusal } from '../../src/domain/handwriting/transcript';
import type { SplitWriting } from '../../src/domain/handwriting/workers';
import { LINE_HEIGHT } from '../../src/domain/sheet/writing';
import { decodePicture, decodeWhole } from './image/decode';
import { rotated } from './image/grey';
import type { Located } from './locate/located';
import { openCvReady } from './opencv';
import { type Cut, cropOf } from './writing/cut';
import { splitLines } from './writing/lines';
import { cutWriting } from './writing/page';
import { boxesToCut, cutFromSheet } from './writing/sheet';
import { isStruckThrough } from './writing/struck';

/** The longer side of a photo that has all the detail a crop keeps. */
const FULL_SIZE = 3000;
/** Along a photo of a page. */
const USUAL_VIEW_MM = 260;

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

function linesOf({ image, linePitch, lines }: Omit<Cut, 'verdict' | 'scale'>): SplitWriting {
  if (lines === 0) return { lines: [] };
  return lines === 1 ? { lines: [{ image }] } : splitLines(image, linePitch);
}

export async function cutPage(file: Blob): Promise<Crop | PageRefusal> {
  await openCvReady;
  const photo = await decodePicture(file);
  if (typeof photo === 'string') return photo;
  const cut = cutWriting(photo);
  if (cut.lines === 1 || cut.verdict.state === 'empty') return cropOf(cut);
  if (linesOf(cut).lines.length > PAGE_LIMITS.lines) return 'too-many-lines';
  // With no layout to go by, cutting can miss writing, so it is the whole photo that is kept and shown.
  const scale = Math.max(photo.width, photo.height) / USUAL_VIEW_MM;
  return cropOf({
    verdict: cut.verdict,
    image: photo,
    scale,
    linePitch: LINE_HEIGHT * scale,
    lines: 'uncut',
  });
}

export async function linesOfCrop(
  { bytes, type, linePitch, lines }: CropPicture,
  upsideDown: boolean,
): Promise<SplitWriting> {
  if (lines === 0) return { lines: [] };
  await openCvReady;
  const stored = await decodeWhole(new Blob([bytes], { type }));
  const cut = lines === 'uncut' ? cutWriting(stored) : { image: stored, linePitch, lines };
  const split = linesOf(upsideDown ? { ...cut, image: rotated(cut.image, 2) } : cut);
  const isStruck = !split.doubt && split.lines.some((line) => isStruckThrough(line.image));
  return isStruck ? { ...split, doubt: 'crossed-out' } : split;
}

import { imageDimensionsFromData } from 'image-dimensions';
import type { Size } from '../../../src/domain/sheet/layout';
import { PHOTO_LIMITS, type RefusalCause } from '../../../src/domain/sheet/reading';
import { cv, withOpenCv } from '../opencv';
import { fromMat, type Grey, reduced, rotated } from './grey';

/** Enough for a whole page of small bubbles, at six or seven pixels a millimetre. */
const LONGEST_SIDE = 2300;
const SHORTEST_SIDE = 16;
const LUMA_FIRST = /^(I4\d\d|NV12)$/;

function halvedToFit({ width, height }: Size): Size {
  const factor = 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / LONGEST_SIDE)));
  return { width: Math.ceil(width / factor), height: Math.ceil(height / factor) };
}

function throughCanvas(source: ImageBitmap): Grey {
  const { width, height } = halvedToFit(source);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas');
  // What is transparent is paper.
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'medium' }).fillRect(
    0,
    0,
    width,
    height,
  );
  context.drawImage(source, 0, 0, width, height);
  source.close();
  return withOpenCv((own) => {
    const pixels = own(cv.matFromImageData(context.getImageData(0, 0, width, height)));
    cv.cvtColor(pixels, pixels, cv.COLOR_RGBA2GRAY);
    return fromMat(pixels);
  });
}

/** A JPEG's brightness plane, scaled while it is decoded: about half the time of a bitmap. Undefined where it has none. */
async function lumaOfJpeg(data: Uint8Array<ArrayBuffer>, size: Size): Promise<Grey | undefined> {
  const { width: desiredWidth, height: desiredHeight } = halvedToFit(size);
  const decoder = new ImageDecoder({ data, type: 'image/jpeg', desiredWidth, desiredHeight });
  const { image: frame } = await decoder.decode().finally(() => decoder.close());
  try {
    const { rotation = 0, flip = false } = frame as { rotation?: number; flip?: boolean };
    if (!LUMA_FIRST.test(frame.format ?? '') || !frame.visibleRect || !('rotation' in frame) || flip)
      return undefined;
    const { width, height } = frame.visibleRect;
    const planes = new Uint8Array(frame.allocationSize());
    await frame.copyTo(planes);
    const luma = { data: planes.subarray(0, width * height), width, height };
    return reduced(rotation === 0 ? luma : rotated(luma, rotation / 90), LONGEST_SIDE).image;
  } finally {
    frame.close();
  }
}

/** Grey, upright by its EXIF orientation, and no larger than is of use. */
export async function decodePicture(file: Blob): Promise<Grey | RefusalCause> {
  if (file.size === 0) return 'empty-file';
  if (file.size > PHOTO_LIMITS.megabytes * 1e6) return 'too-large';
  const data = new Uint8Array(await file.arrayBuffer());
  const header = imageDimensionsFromData(data);
  if (!header) return 'not-a-picture';
  if (header.width * header.height > PHOTO_LIMITS.megapixels * 1e6) return 'too-large';
  if (Math.min(halvedToFit(header).width, halvedToFit(header).height) < SHORTEST_SIDE) return 'too-small';
  try {
    const luma = header.type === 'jpeg' && 'ImageDecoder' in globalThis && (await lumaOfJpeg(data, header));
    return luma || throughCanvas(await createImageBitmap(file));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return header.type === 'heic' ? 'heic' : 'not-a-picture';
  }
}

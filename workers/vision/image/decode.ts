import { imageDimensionsFromData } from 'image-dimensions';
import type { Size } from '../../../src/domain/sheet/layout';
import { PHOTO_LIMITS, type RefusalCause } from '../../../src/domain/sheet/reading';
import { cv, withOpenCv } from '../opencv';
import { fromMat, type Grey, reduced, rotated } from './grey';

/** Enough for a whole page of small bubbles, at six or seven pixels a millimetre. */
const LONGEST_SIDE = 2300;
const SHORTEST_SIDE = 16;
const LUMA_FIRST = /^(I4\d\d|NV12)$/;

/** Kept from photo to photo, since fresh memory of this size is slow to get. */
let frameBytes = new Uint8Array();

function halvedToFit({ width, height }: Size): Size {
  const factor = 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / LONGEST_SIDE)));
  return { width: Math.ceil(width / factor), height: Math.ceil(height / factor) };
}

function greyOfColour(
  pixels: Uint8Array | Uint8ClampedArray,
  { width, height }: Size,
  order: 'RGBA' | 'BGRA',
): Grey {
  return withOpenCv((own) => {
    const [colour, grey] = [own(new cv.Mat(height, width, cv.CV_8UC4)), own(new cv.Mat())];
    colour.data.set(pixels);
    cv.cvtColor(colour, grey, cv[`COLOR_${order}2GRAY`]);
    return fromMat(grey);
  });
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
  return greyOfColour(context.getImageData(0, 0, width, height).data, { width, height }, 'RGBA');
}

async function greyOfFrame(frame: VideoFrame, { width, height }: Size): Promise<Grey | undefined> {
  const channels = frame.format === 'BGRX' || frame.format === 'BGRA' ? 4 : 1;
  if (channels === 1 && !LUMA_FIRST.test(frame.format ?? '')) return undefined;
  if (frameBytes.length < frame.allocationSize()) frameBytes = new Uint8Array(frame.allocationSize());
  await frame.copyTo(frameBytes);
  const pixels = frameBytes.subarray(0, width * height * channels);
  return channels === 1
    ? { data: pixels.slice(), width, height }
    : greyOfColour(pixels, { width, height }, 'BGRA');
}

/** Scaled while it is decoded, which takes two thirds of the time of a bitmap. Undefined where that cannot be relied on. */
async function decodeJpeg(data: Uint8Array<ArrayBuffer>, size: Size): Promise<Grey | undefined> {
  const { width: desiredWidth, height: desiredHeight } = halvedToFit(size);
  const scaling = desiredWidth < size.width ? { desiredWidth, desiredHeight } : {};
  const decoder = new ImageDecoder({ data, type: 'image/jpeg', ...scaling });
  const { image: frame } = await decoder.decode().finally(() => decoder.close());
  try {
    // Without these, the EXIF orientation is unknown.
    const { rotation, flip } = frame as { rotation?: number; flip?: boolean };
    const grey =
      rotation !== undefined && !flip && frame.visibleRect && (await greyOfFrame(frame, frame.visibleRect));
    return grey ? reduced(rotation ? rotated(grey, rotation / 90) : grey, LONGEST_SIDE).image : undefined;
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
    const quick = header.type === 'jpeg' && 'ImageDecoder' in globalThis && (await decodeJpeg(data, header));
    return quick || throughCanvas(await createImageBitmap(file));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return header.type === 'heic' ? 'heic' : 'not-a-picture';
  }
}

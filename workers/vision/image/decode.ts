import { imageDimensionsFromData } from 'image-dimensions';
import type { Size } from '../../../src/domain/sheet/layout';
import { PHOTO_LIMITS, type UnusableFile } from '../../../src/domain/sheet/reading';
import { cv, type Mat, withOpenCv } from '../opencv';
import { fromMat, type Grey, reduced, rotated } from './grey';

/** Up to this, a picture is used as it is. */
const LONGEST_SIDE = 2300;
const SHORTEST_SIDE = 16;
const longestFor = (wanted: number): number => (wanted > LONGEST_SIDE ? 1.1 * wanted : LONGEST_SIDE);
const LUMA_FIRST = /^(I4\d\d|NV12)$/;

let colourPixels: Mat | undefined;

/** Room for four bytes a pixel in OpenCV's own memory, kept from photo to photo to save a copy. */
function colourRoom({ width, height }: Size): Mat {
  colourPixels ??= new cv.Mat();
  colourPixels.create(height, width, cv.CV_8UC4);
  return colourPixels;
}

/** In eighths, as a JPEG decoder scales: the smallest whose longer side is at least `wanted`. */
function workingSize({ width, height }: Size, wanted: number): Size {
  const longer = Math.max(width, height);
  const longest = longestFor(wanted);
  const scale = longer <= longest ? 1 : Math.min(Math.ceil((8 * wanted) / longer) / 8, longest / longer);
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

function greyOfColour(colour: Mat, order: 'RGBA' | 'BGRA'): Grey {
  return withOpenCv((own) => {
    const grey = own(new cv.Mat());
    cv.cvtColor(colour, grey, cv[`COLOR_${order}2GRAY`]);
    return fromMat(grey);
  });
}

function throughCanvas(source: ImageBitmap, wanted: number): Grey {
  const { width, height } = workingSize(source, wanted);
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
  const colour = colourRoom({ width, height });
  colour.data.set(context.getImageData(0, 0, width, height).data);
  return greyOfColour(colour, 'RGBA');
}

/** Chromium gives planes at full size, and BGRX when it has scaled. */
async function greyOfFrame(frame: VideoFrame, { width, height }: Size): Promise<Grey | undefined> {
  const planar = LUMA_FIRST.test(frame.format ?? '');
  if (!planar && frame.format !== 'BGRX') return undefined;
  const room = colourRoom({ width, height });
  await frame.copyTo(room.data);
  return planar ? { data: room.data.slice(0, width * height), width, height } : greyOfColour(room, 'BGRA');
}

/** Scaled while it is decoded, which takes two thirds of the time of a bitmap. Undefined where that cannot be relied on. */
async function decodeJpeg(
  data: Uint8Array<ArrayBuffer>,
  size: Size,
  wanted: number,
): Promise<Grey | undefined> {
  const { width: desiredWidth, height: desiredHeight } = workingSize(size, wanted);
  const scaling = desiredWidth < size.width ? { desiredWidth, desiredHeight } : {};
  const decoder = new ImageDecoder({ data, transfer: [data.buffer], type: 'image/jpeg', ...scaling });
  const { image: frame } = await decoder.decode().finally(() => decoder.close());
  try {
    // Without these, the EXIF orientation is unknown.
    const { rotation, flip } = frame as { rotation?: number; flip?: boolean };
    const grey =
      rotation !== undefined && !flip && frame.visibleRect && (await greyOfFrame(frame, frame.visibleRect));
    return grey
      ? reduced(rotation ? rotated(grey, rotation / 90) : grey, longestFor(wanted) + 1).image
      : undefined;
  } finally {
    frame.close();
  }
}

/** Grey, upright by its EXIF orientation, and scaled down to about `wanted` pixels if it is large. */
export async function decodePicture(file: Blob, wanted = LONGEST_SIDE): Promise<Grey | UnusableFile> {
  if (file.size === 0) return 'empty-file';
  if (file.size > PHOTO_LIMITS.megabytes * 1e6) return 'too-large';
  const data = new Uint8Array(await file.arrayBuffer());
  const header = imageDimensionsFromData(data);
  if (!header) return 'not-a-picture';
  if (header.width * header.height > PHOTO_LIMITS.megapixels * 1e6) return 'too-large';
  if (Math.min(...Object.values(workingSize(header, wanted))) < SHORTEST_SIDE) return 'too-small';
  try {
    const quick =
      header.type === 'jpeg' && 'ImageDecoder' in globalThis && (await decodeJpeg(data, header, wanted));
    return quick || throughCanvas(await createImageBitmap(file), wanted);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return header.type === 'heic' ? 'heic' : 'not-a-picture';
  }
}

/** A picture that the app made itself, at its own size. */
export const decodeWhole = async (file: Blob): Promise<Grey> =>
  throughCanvas(await createImageBitmap(file), Infinity);

import type { Size } from '../../../src/domain/sheet/layout';
import { cv, type Mat, type Own, withOpenCv } from '../opencv';

/** One byte a pixel. Pixel (0, 0) covers 0 to 1, so its centre is (0.5, 0.5). */
export interface Grey extends Size {
  data: Uint8Array;
}

export function toMat({ data, width, height }: Grey, own: Own): Mat {
  const mat = own(new cv.Mat(height, width, cv.CV_8UC1));
  mat.data.set(data);
  return mat;
}

export const fromMat = (mat: Mat): Grey => ({ data: mat.data.slice(), width: mat.cols, height: mat.rows });

/** Bilinear. Outside the picture, the nearest edge. */
export function sample({ data, width, height }: Grey, x: number, y: number): number {
  const left = x > 0.5 ? (x < width - 0.501 ? x - 0.5 : width - 1.001) : 0;
  const top = y > 0.5 ? (y < height - 0.501 ? y - 0.5 : height - 1.001) : 0;
  const column = left | 0;
  const row = top | 0;
  const across = left - column;
  const at = row * width + column;
  const upper = data[at] + (data[at + 1] - data[at]) * across;
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * across;
  return upper + (lower - upper) * (top - row);
}

const halves = new WeakMap<Grey, Grey>();

/** Exactly half the scale: an odd last row or column is dropped. Made once for each picture. */
export function half(image: Grey): Grey {
  const known = halves.get(image);
  if (known) return known;
  const made = withOpenCv((own) => {
    const size = new cv.Size(image.width >> 1, image.height >> 1);
    const even = own(toMat(image, own).roi(new cv.Rect(0, 0, size.width * 2, size.height * 2)));
    const small = own(new cv.Mat());
    cv.resize(even, small, size, 0, 0, cv.INTER_AREA);
    return fromMat(small);
  });
  halves.set(image, made);
  return made;
}

export interface Reduced {
  image: Grey;
  /** Pixels of the original for each of this one's. */
  factor: number;
}

/** The picture halved until its longer side is at most `longest`. */
export function reduced(original: Grey, longest: number): Reduced {
  let image = original;
  let factor = 1;
  while (Math.max(image.width, image.height) > longest && Math.min(image.width, image.height) >= 16) {
    image = half(image);
    factor *= 2;
  }
  return { image, factor };
}

/** Small enough that samples `stride` of the original's pixels apart miss no thin line. */
export const reducedForStride = (original: Grey, stride: number): Reduced =>
  reduced(original, (Math.max(original.width, original.height) * 1.7) / stride);

export function resized(image: Grey, { width, height }: Size): Grey {
  const source = reduced(image, 2 * Math.max(width, height)).image;
  return withOpenCv((own) => {
    const result = own(new cv.Mat());
    cv.resize(toMat(source, own), result, new cv.Size(width, height), 0, 0, cv.INTER_LINEAR);
    return fromMat(result);
  });
}

/** With a margin of the picture's brightest tone. */
export function padded(image: Grey, margin: number): Grey {
  const white = image.data.reduce((brightest, value) => Math.max(brightest, value));
  return withOpenCv((own) => {
    const result = own(new cv.Mat());
    cv.copyMakeBorder(
      toMat(image, own),
      result,
      margin,
      margin,
      margin,
      margin,
      cv.BORDER_CONSTANT,
      new cv.Scalar(white),
    );
    return fromMat(result);
  });
}

/** By one, two or three quarter turns clockwise. */
export function rotated(image: Grey, quarters: number): Grey {
  return withOpenCv((own) => {
    const result = own(new cv.Mat());
    cv.rotate(toMat(image, own), result, quarters - 1);
    return fromMat(result);
  });
}

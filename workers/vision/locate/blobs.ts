import type { Point } from '../../../src/domain/sheet/layout';
import { type Grey, toMat } from '../image/grey';
import { cv, withOpenCv } from '../opencv';

/** The ellipse that best matches a closed outline. `(xx, xy, yy)` takes the unit circle onto it, without turning. */
export interface Blob extends Point {
  radius: number;
  xx: number;
  xy: number;
  yy: number;
}

const SMALLEST_RADIUS = 1.9;
const MOST_ELONGATED = 2.3;

/** From the polygon's moments. cv.moments gives the same, but builds 24 of them for each of thousands of outlines. */
function ellipseOf(outline: Int32Array): Blob | undefined {
  const [originX, originY] = outline;
  let area = 0;
  let sumX = 0;
  let sumY = 0;
  let sumXX = 0;
  let sumXY = 0;
  let sumYY = 0;
  for (let index = 2; index + 2 < outline.length; index += 2) {
    const ax = outline[index] - originX;
    const ay = outline[index + 1] - originY;
    const bx = outline[index + 2] - originX;
    const by = outline[index + 3] - originY;
    const triangle = (ax * by - bx * ay) / 2;
    area += triangle;
    sumX += (triangle * (ax + bx)) / 3;
    sumY += (triangle * (ay + by)) / 3;
    sumXX += (triangle * (ax * ax + ax * bx + bx * bx)) / 6;
    sumYY += (triangle * (ay * ay + ay * by + by * by)) / 6;
    sumXY += (triangle * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by)) / 12;
  }
  const x = sumX / area;
  const y = sumY / area;
  const [a, b, c] = [4 * (sumXX / area - x * x), 4 * (sumXY / area - x * y), 4 * (sumYY / area - y * y)];
  const squared = Math.sqrt(a * c - b * b);
  const compact =
    Math.abs(area) > 0.8 * Math.PI * squared && a + c < (MOST_ELONGATED + 1 / MOST_ELONGATED) * squared;
  if (!compact) return undefined;
  // The outline runs through the centres of dark pixels: half a pixel inside a shape, or outside a hole.
  const radius = Math.sqrt(squared) + (area < 0 ? 0.5 : -0.5);
  if (radius < SMALLEST_RADIUS) return undefined;
  const scale = radius / Math.sqrt(squared) / Math.sqrt(a + c + 2 * squared);
  return {
    x: originX + x + 0.5,
    y: originY + y + 0.5,
    radius,
    xx: (a + squared) * scale,
    xy: b * scale,
    yy: (c + squared) * scale,
  };
}

/** Compact shapes darker than the mean of the `window` round them, and the holes in them. */
export function findBlobs(image: Grey, window: number): Blob[] {
  return withOpenCv((own) => {
    const dark = toMat(image, own);
    cv.adaptiveThreshold(dark, dark, 255, cv.ADAPTIVE_THRESH_MEAN_C, cv.THRESH_BINARY_INV, window | 1, 22);
    const outlines = own(new cv.MatVector());
    cv.findContours(dark, outlines, own(new cv.Mat()), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
    const blobs: Blob[] = [];
    for (let index = outlines.size() - 1; index >= 0; index--) {
      const outline = outlines.get(index);
      const blob = outline.rows >= 4 && ellipseOf(outline.data32S);
      if (blob) blobs.push(blob);
      outline.delete();
    }
    return blobs;
  });
}

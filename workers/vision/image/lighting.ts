import { cv, squareKernel, withOpenCv } from '../opencv';
import { fromMat, type Grey, half, toMat } from './grey';

/**
 * How bright bare paper would be at each pixel, for print narrower than `window` pixels.
 * A closing, unlike a blur, keeps the edge of a hard shadow where it is: to the pixel if `exact`, which is slower.
 */
export function paperBrightness(image: Grey, window: number, exact = false): Grey {
  let small = image;
  let side = window;
  while (side > 11 && !exact) {
    small = half(small);
    side /= 2;
  }
  return withOpenCv((own) => {
    const paper = toMat(small, own);
    cv.morphologyEx(paper, paper, cv.MORPH_CLOSE, squareKernel(side | 1, own));
    if (small !== image)
      cv.resize(paper, paper, new cv.Size(image.width, image.height), 0, 0, cv.INTER_LINEAR);
    return fromMat(paper);
  });
}

/** The picture as under even light: paper is 255. */
export function evenlyLit(image: Grey, paper: Grey): Grey {
  return withOpenCv((own) => {
    const result = toMat(image, own);
    cv.divide(result, toMat(paper, own), result, 255);
    return fromMat(result);
  });
}

const DIRECTIONS = 12;

export function morphed(image: Grey, operation: 'erode' | 'dilate', side: number): Grey {
  return withOpenCv((own) => {
    const result = toMat(image, own);
    cv[operation](result, result, squareKernel(side, own));
    return fromMat(result);
  });
}

/**
 * A closing takes a mark that touches a shadow for a bulge of that shadow. Where paper is bright on two
 * opposite sides of a pixel, a mark's width away, the pixel is in the light too.
 */
export function shadowsStraightened(paper: Grey, markWidth: number): Grey {
  const { data, width, height } = paper;
  const reach = Math.ceil(markWidth);
  const steps = [0.6 * markWidth, markWidth].flatMap((length) =>
    Array.from({ length: DIRECTIONS }, (_, turn) => {
      const angle = (Math.PI * turn) / DIRECTIONS;
      return Math.round(length * Math.sin(angle)) * width + Math.round(length * Math.cos(angle));
    }),
  );
  const brightest = morphed(paper, 'dilate', markWidth | 1).data;
  const mended = data.slice();
  for (let y = reach; y < height - reach; y++) {
    for (let at = y * width + reach; at < (y + 1) * width - reach; at++) {
      if (data[at] > 0.92 * brightest[at]) continue;
      for (const step of steps) mended[at] = Math.max(mended[at], Math.min(data[at - step], data[at + step]));
    }
  }
  return { data: mended, width, height };
}

/** By one pixel, so that the blurred edge of a shadow is never taken for a pencil line. */
export const shadowsWidened = (paper: Grey): Grey => morphed(paper, 'erode', 3);

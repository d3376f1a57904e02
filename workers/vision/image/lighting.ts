import { cv, withOpenCv } from '../opencv';
import { fromMat, type Grey, half, toMat } from './grey';

/**
 * How bright bare paper would be at each pixel, for print narrower than `window` pixels.
 * A closing, unlike a blur, keeps the edge of a hard shadow where it is.
 */
export function paperBrightness(image: Grey, window: number): Grey {
  let small = image;
  let side = window;
  while (side > 20) {
    small = half(small);
    side /= 2;
  }
  return withOpenCv((own) => {
    const paper = toMat(small, own);
    const kernel = own(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(side | 1, side | 1)));
    cv.morphologyEx(paper, paper, cv.MORPH_CLOSE, kernel);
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

/** By one pixel, so that the blurred edge of a shadow is never taken for a pencil line. */
export function shadowsWidened(paper: Grey): Grey {
  return withOpenCv((own) => {
    const result = toMat(paper, own);
    cv.erode(result, result, own(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(3, 3))));
    return fromMat(result);
  });
}

import { loadOpenCV, type OpenCV } from '@opencvjs/web';

export type Mat = OpenCV.Mat;

/** Usable once `openCvReady` has resolved. */
export let cv: typeof OpenCV;

export const openCvReady: Promise<void> = loadOpenCV().then((loaded) => {
  cv = loaded;
});

export type Own = <Value extends { delete(): void }>(value: Value) => Value;

/** OpenCV's objects are not garbage collected: whatever `work` hands to `own` is deleted when it ends. */
export function withOpenCv<Result>(work: (own: Own) => Result): Result {
  const owned: { delete(): void }[] = [];
  try {
    return work((value) => {
      owned.push(value);
      return value;
    });
  } finally {
    for (const value of owned) value.delete();
  }
}

export const squareKernel = (side: number, own: Own): Mat =>
  own(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(side, side)));

import type { Size } from '../../../src/domain/sheet/layout';
import { cv, type Mat, type Own, withOpenCv } from '../opencv';

/** A picture of numbers. Of ink: 0 is bare paper and 1 is black. */
export interface Plane extends Size {
  data: Float32Array;
}

/** What `change` makes of a copy of the plane. */
export function changed({ data, width, height }: Plane, change: (mat: Mat, own: Own) => void): Plane {
  return withOpenCv((own) => {
    const mat = own(new cv.Mat(height, width, cv.CV_32FC1));
    mat.data32F.set(data);
    change(mat, own);
    return { data: mat.data32F.slice(), width: mat.cols, height: mat.rows };
  });
}

export const blurred = (plane: Plane, across: number, down = across): Plane =>
  changed(plane, (mat) => {
    const side = (sigma: number): number => 2 * Math.ceil(2 * sigma) + 1;
    cv.GaussianBlur(mat, mat, new cv.Size(side(across), side(down)), across, down, cv.BORDER_CONSTANT);
  });

export const transposed = (plane: Plane): Plane => changed(plane, (mat) => cv.transpose(mat, mat));

/** Linear between rows. 0 outside the plane. */
export function between({ data, width, height }: Plane, x: number, y: number): number {
  if (y < 0 || y >= height - 1) return 0;
  const at = (y | 0) * width + x;
  return data[at] + (data[at + width] - data[at]) * (y - (y | 0));
}

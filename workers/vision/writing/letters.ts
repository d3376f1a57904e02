import type { Size } from '../../../src/domain/sheet/layout';
import { median } from '../numbers';
import { areaOf, boldMarks, extentOf, letterHeight, type Mark } from './marks';

/** The length of the pen's path, from the length of the mark's outline. `width` is the picture's. */
function pathOf({ pixels }: Mark, width: number): number {
  let edges = 0;
  for (let index = 0, under = 0; index < pixels.length; index++) {
    const at = pixels[index];
    while (pixels[under] < at + width) under++;
    edges += Number(pixels[index + 1] !== at + 1) + Number(pixels[under] !== at + width);
  }
  // A slanting stroke's outline is a staircase.
  return edges / 1.27;
}

export const strokeLength = (marks: Mark[], width: number): number =>
  marks.reduce((sum, mark) => sum + pathOf(mark, width), 0);

export const strokeWidth = (marks: Mark[], width: number): number =>
  areaOf(marks) / strokeLength(marks, width);

/** The marks that are surely writing: bold, winding as no blot or straight line does, and of one size and pen. */
export function lettersAmong(marks: Mark[], picture: Size): Mark[] {
  const winds = (mark: Mark): boolean =>
    Math.min(mark.width, mark.height) >= 7 &&
    extentOf(mark) < 12 * Math.min(mark.width, mark.height) &&
    pathOf(mark, picture.width) > 1.3 * Math.hypot(mark.width, mark.height);
  const winding = marks.filter(
    (mark) => winds(mark) && (marks.length < 20 || extentOf(mark) < 0.4 * extentOf(picture)),
  );
  if (winding.length === 0) return [];
  // By count, since one large thing on the desk may hold more ink than all the writing.
  const pen = median(winding.map((mark) => strokeWidth([mark], picture.width)));
  const bold = boldMarks(winding.filter((mark) => strokeWidth([mark], picture.width) < 1.8 * pen));
  const usual = Math.min(letterHeight(bold), 2 * median(bold.map(({ height }) => height)));
  return bold.filter(({ height }) => height > 0.35 * usual && height < 3 * usual);
}

/** Far larger than its pen would write, as a drawing is. */
export const isSpidery = (marks: Mark[], width: number): boolean =>
  letterHeight(marks) > 26 * strokeWidth(marks, width);

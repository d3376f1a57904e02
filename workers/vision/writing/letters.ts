import type { Point } from '../../../src/domain/sheet/layout';
import { type Grey, reduced, sample } from '../image/grey';
import { median, quantile } from '../numbers';
import { areaOf, BOLD, extentOf, letterHeight, type Mark } from './marks';
import { gapBetween } from './surroundings';

/** Of the brightest paper. */
const DARKEST_SHADOW = 0.22;

export const toneAt = (paper: Grey, { x, y }: Point): number => sample(paper, x, y);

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
export function lettersAmong(marks: Mark[], paper: Grey): Mark[] {
  const darkestPaper = DARKEST_SHADOW * quantile(reduced(paper, 100).image.data, 0.9);
  const winds = (mark: Mark): boolean =>
    toneAt(paper, mark.centre) > darkestPaper &&
    Math.min(mark.width, mark.height) >= Math.max(7, 2.6 * strokeWidth([mark], paper.width)) &&
    extentOf(mark) < 12 * Math.min(mark.width, mark.height) &&
    pathOf(mark, paper.width) > 1.3 * Math.hypot(mark.width, mark.height);
  const winding = marks.filter(
    (mark) => winds(mark) && (marks.length < 20 || extentOf(mark) < 0.4 * extentOf(paper)),
  );
  if (winding.length === 0) return [];
  // By the darkest few, since a desk's grain may outnumber the letters, and one thing on it may outweigh them.
  const depths = winding.map(({ depth }) => depth).sort((a, b) => b - a);
  const dark = winding.filter(({ depth }) => depth >= BOLD * depths[Math.min(4, depths.length >> 2)]);
  const pen = median(dark.map((mark) => strokeWidth([mark], paper.width)));
  const bold = dark.filter((mark) => strokeWidth([mark], paper.width) < 1.8 * pen);
  const usual = Math.min(letterHeight(bold), 2 * median(bold.map(({ height }) => height)));
  return bold.filter(({ height }) => height > 0.35 * usual && height < 3 * usual);
}

/** Far larger than its pen would write, as a drawing is. */
export const isSpidery = (marks: Mark[], width: number): boolean =>
  letterHeight(marks) > 26 * strokeWidth(marks, width);

/** Among other letters. One alone is more likely a knot in the wood. */
export const isInWord = (mark: Mark, letters: Mark[]): boolean =>
  letters.filter((other) => gapBetween(mark, other) < 1.5 * mark.height).length >= 3;

// Tells the page in a photo from what it lies on. A doubtful part is kept, so that no writing is lost.
import type { Size } from '../../../src/domain/sheet/layout';
import { type Placement, type Quad, quadArea, turn } from '../geometry/placement';
import { type Grey, reduced } from '../image/grey';
import { morphed } from '../image/lighting';
import { pageOutlines } from '../locate/outline';
import { quantile } from '../numbers';
import { isInWord, toneAt } from './letters';
import { areaOf, letterHeight, type Mark, maskOf, penDepth, regionsOf } from './marks';
import { gapBetween } from './surroundings';

const GUESSES = 4;
/** Of the photo. */
const PAGE_SHARE = { least: 0.18, most: 0.9 };
/** Of the paper's brightness. */
const DESK_TONE = 0.7;

/**
 * The paper's corners, where all four show. A shadow or a drawn box has corners too, but writing outside them.
 * `toPhoto` takes the letters' pixels.
 */
export function paperOutline(photo: Grey, letters: Mark[], toPhoto: Placement): Quad | undefined {
  let guesses = 0;
  for (const quad of pageOutlines(photo)) {
    const isWithin = ({ centre }: Mark): boolean =>
      quad.every((corner, side) => turn(corner, quad[(side + 1) % 4], toPhoto(centre)) > 0);
    const depth = penDepth(letters.filter(isWithin));
    const lost = letters.filter((mark) => !isWithin(mark) && mark.depth > 0.6 * depth);
    const share = quadArea(quad) / (photo.width * photo.height);
    const mayBeAll = (mark: Mark): boolean =>
      depth === 0 && mark.depth > 0.3 && mark.width < 3.5 * mark.height;
    const losesWriting = lost.some((mark) => mayBeAll(mark) || isInWord(mark, lost));
    if (share > PAGE_SHARE.least && share < PAGE_SHARE.most && !losesWriting) return quad;
    if (++guesses === GUESSES) break;
  }
  return undefined;
}

const reachesEdge = (pixels: number[], { width, height }: Size): boolean =>
  pixels.some((at) => at < width || at >= width * (height - 1) || (at + 1) % width < 2);

/** The marks that are not in a dark part at the picture's edge, or are in one that is written on, and so a shadow. */
export function offTheDesk(marks: Mark[], letters: Mark[], paper: Grey): Mark[] {
  const { image: small, factor } = reduced(paper, 400);
  const tone =
    letters.length > 0
      ? quantile(
          letters.map(({ centre }) => toneAt(paper, centre)),
          0.7,
        )
      : quantile(small.data, 0.8);
  const dark = morphed(
    maskOf(small, (at) => small.data[at] < DESK_TONE * tone),
    'dilate',
    5,
  );
  const cellOf = ({ centre }: Mark): number =>
    Math.min(small.height - 1, Math.floor(centre.y / factor)) * small.width +
    Math.min(small.width - 1, Math.floor(centre.x / factor));
  const onDesk = regionsOf(dark)
    .filter((region) => reachesEdge(region, small))
    .flatMap((region) => {
      const cells = new Set(region);
      const [all, written] = [marks, letters].map((some) => some.filter((mark) => cells.has(cellOf(mark))));
      const isShadow =
        written.length > 0.25 * letters.length ||
        (written.length >= 2 && areaOf(written) > 0.4 * areaOf(all));
      return isShadow ? [] : all;
    });
  const dropped = new Set(onDesk);
  // A line that runs on into a shadow is followed there, mark by mark.
  const height = letterHeight(letters);
  const followed = letters.filter((mark) => !dropped.has(mark));
  for (const known of followed) {
    for (const mark of dropped) {
      const isAlike = mark.height < 3 * height && mark.width < 8 * height && mark.depth > 0.6 * known.depth;
      if (isAlike && gapBetween(known, mark) < 1.2 * height && dropped.delete(mark)) followed.push(mark);
    }
  }
  return marks.filter((mark) => !dropped.has(mark));
}

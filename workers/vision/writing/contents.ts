// Which of the ink round a box is its answer, and whether there is one. Lengths are in millimetres.
import type { CropState } from '../../../src/domain/handwriting/crop';
import type { Box, Point } from '../../../src/domain/sheet/layout';
import { type FoundFrame, insideBy } from './box-rules';
import { type Ink, SMOOTHING } from './ink';
import { areaOf, extentOf, type Mark, markOf, marksIn } from './marks';
import { blurred, type Plane } from './plane';
import { rowAt } from './rules';
import { contains, gapBetween, type Surroundings } from './surroundings';

/** A stroke stays this dark, as a share of its darkest, for so long. Specks that touch fade between them. */
const STROKES = [
  { share: 0.55, length: 1.9 },
  { share: 0.3, length: 3.2 },
  { share: 0, length: 4.6 },
];
/** A mark this long is worth a look, unless the margin has dirt nearly as heavy. */
const LONGEST_SPECK = 1.6;
/** Square millimetres of specks that could be what shows of pale writing. */
const MOST_SPECKS = 2.5;
/** Specks in the margin of a clean sheet, for each square millimetre. */
const CLEAN_PAPER = 0.0015;
/** Points, dots and commas lie this near a stroke. */
const BESIDE = { clean: 4, speckled: 1.2 };
const FIRM_DEPTH = 0.11;
/** With more grain than this, as a share of the paper's brightness, pale pencil could go unseen, or show only as specks. */
const MOST_GRAIN = { bare: 0.04, withSpecks: 0.025 };

/** A straightened view of a box and its margin, without the print. */
export interface View {
  ink: Ink;
  /** Pixels for a millimetre. */
  scale: number;
  frame: FoundFrame;
  /** Set where ink was wiped because it could be print or a neighbour's, and along the view's edge. */
  foreign: Uint8Array;
}

type Nearby = Omit<Surroundings, 'outside'>;

const pointOf = (at: number, width: number): Point => ({ x: at % width, y: Math.floor(at / width) });

/** The length of the longest joined piece of the mark that is deeper than `least`. */
function longestPiece({ pixels }: Mark, smooth: Plane, least: number): number {
  const left = new Set(pixels.filter((at) => smooth.data[at] >= least));
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * smooth.width + across));
  let longest = 0;
  for (const start of left) {
    const piece = [start];
    left.delete(start);
    for (const at of piece) for (const step of steps) if (left.delete(at + step)) piece.push(at + step);
    longest = Math.max(longest, extentOf(markOf(piece, smooth)));
  }
  return longest;
}

function isStroke(mark: Mark, smooth: Plane, scale: number): boolean {
  return STROKES.toReversed().some(
    ({ share, length }) =>
      extentOf(mark) >= length * scale &&
      (share === 0 || longestPiece(mark, smooth, share * mark.depth) >= length * scale),
  );
}

/** Thin and along a printed line, so perhaps what is left of it. */
function isOnPrint({ width, height, centre }: Mark, { frame, scale }: View): boolean {
  const isNear = (distance: number): boolean => Math.abs(distance) < 0.6 * scale;
  return (
    (height < 1.2 * scale && frame.across.some((rule) => isNear(rowAt(rule, centre.x) - centre.y))) ||
    (width < 1.2 * scale && isNear(insideBy(frame, centre)))
  );
}

/** `astray` is in the margin and nobody else's. `clipped` lies there too, but runs into what was wiped. */
function sortMarks(marks: Mark[], { ink, frame, foreign }: View, own: Box, { captions, neighbours }: Nearby) {
  const { width } = ink.depth;
  const sorted: Record<'inside' | 'astray' | 'clipped', Mark[]> = { inside: [], astray: [], clipped: [] };
  for (const mark of marks) {
    if (captions.some((caption) => contains(caption, mark))) continue;
    const within = mark.pixels.filter((at) => insideBy(frame, pointOf(at, width)) > -2);
    const isCut = mark.pixels.some((at) => [-1, 1, -width, width].some((step) => foreign[at + step]));
    const centre = { ...mark.centre, width: 0, height: 0 };
    if (within.length > (isCut ? 0.45 : 0.25) * mark.pixels.length) sorted.inside.push(mark);
    else if (neighbours.every((other) => gapBetween(other, centre) > gapBetween(own, centre)))
      sorted[isCut ? 'clipped' : 'astray'].push(mark);
  }
  return sorted;
}

const SAMPLE_STRIDE = 97;

/** The margin's area that was not wiped, in pixels, and the darkest paper in the box. */
function surveyed({ ink: { paper }, frame, foreign }: View): { margin: number; dimmest: number } {
  let [margin, dimmest] = [1, 255];
  for (let at = 0; at < foreign.length; at += SAMPLE_STRIDE) {
    if (insideBy(frame, pointOf(at, paper.width)) > 0) dimmest = Math.min(dimmest, paper.data[at]);
    else if (!foreign[at]) margin += SAMPLE_STRIDE;
  }
  return { margin, dimmest };
}

export interface Contents {
  verdict: CropState;
  marks: Mark[];
  isSpeckled: boolean;
}

/** `own` and `nearby` are in the view's pixels. */
export function contentsOf(view: View, own: Box, nearby: Nearby): Contents {
  const { ink, scale } = view;
  const smooth = blurred(ink.depth, SMOOTHING);
  const { inside, astray, clipped } = sortMarks(marksIn(ink, smooth), view, own, nearby);
  const isLetter = (mark: Mark): boolean => !isOnPrint(mark, view) && isStroke(mark, smooth, scale);
  const isFirm = ({ depth }: Mark): boolean => depth >= FIRM_DEPTH;
  const letters = inside.filter(isLetter);
  const strayLetters = astray.filter((mark) => isFirm(mark) && isLetter(mark));
  const isClipped = clipped.some(
    (mark) => isFirm(mark) && mark.width > 4.5 * scale && mark.height > 2.2 * scale,
  );

  const { margin, dimmest } = surveyed(view);
  const strokes = [...letters, ...strayLetters];
  const dirt = astray.filter(
    (mark) => !isOnPrint(mark, view) && strokes.every((stroke) => gapBetween(stroke, mark) > 2 * scale),
  );
  const isSpeckled = dirt.length >= 3 && dirt.length > (CLEAN_PAPER * margin) / scale ** 2;
  const reach = BESIDE[isSpeckled ? 'speckled' : 'clean'] * scale;
  const isBeside = (mark: Mark, by: number): boolean =>
    strokes.some((stroke) => gapBetween(stroke, mark) <= by);
  const marks = [
    ...inside.filter(
      (mark) =>
        isBeside(mark, reach) ||
        (!isSpeckled && extentOf(mark) > LONGEST_SPECK * scale && isBeside(mark, 4 * reach)),
    ),
    ...astray.filter((mark) => isBeside(mark, BESIDE.speckled * scale)),
  ];

  const verdict = (): CropState => {
    if (letters.some(isFirm) && !isClipped) return { state: 'written' };
    if (strayLetters.length > 0 || isClipped) return { state: 'unclear', cause: 'spills' };
    const specks = inside.filter((mark) => !isOnPrint(mark, view));
    const likelyDirt = (2.5 * areaOf(dirt) * own.width * own.height) / margin;
    const inkIn = ({ pixels, depth }: Mark): number => pixels.length * depth;
    const heaviestDirt = Math.max(0, ...dirt.map(inkIn));
    const isSuspect =
      letters.length > 0 ||
      inside.some((mark) => mark.depth > 2 * FIRM_DEPTH && isStroke(mark, smooth, scale)) ||
      specks.some((mark) => extentOf(mark) > LONGEST_SPECK * scale && inkIn(mark) > 2 * heaviestDirt) ||
      areaOf(specks) > MOST_SPECKS * scale ** 2 + likelyDirt ||
      ink.grain > MOST_GRAIN[specks.length > 0 ? 'withSpecks' : 'bare'] * dimmest;
    return isSuspect ? { state: 'unclear', cause: 'faint' } : { state: 'empty' };
  };
  return { verdict: verdict(), marks, isSpeckled };
}

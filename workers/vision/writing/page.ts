import type { Size } from '../../../src/domain/sheet/layout';
import { LINE_HEIGHT } from '../../../src/domain/sheet/writing';
import { boxOntoQuad, distance, type Placement, type Quad } from '../geometry/placement';
import { type Grey, reduced, resized, rotated } from '../image/grey';
import { warp } from '../image/warp';
import { mean, quantile } from '../numbers';
import type { Cut } from './cut';
import { offTheDesk, paperOutline } from './desk';
import { drawMarks } from './draw';
import { eachRow, type Ink, inkOf, unseenTiles } from './ink';
import { isSpidery, lettersAmong, strokeWidth } from './letters';
import { boldMarks, boundsOfMarks, extentOf, letterHeight, type Mark, marksIn } from './marks';
import { writingAmong } from './page-marks';
import { withoutRuling } from './page-rules';
import { ridgesOf } from './ridges';
import { inkPoints, lining, slopeOf } from './slope';
import { grown } from './surroundings';

/** Pixels. A picture no higher than this is one line. */
const HIGHEST_LINE = 96;
const SURVEY_SIDE = 1200;
/** Pixels: larger letters read no better, and take more room. */
const KEPT_LETTER_HEIGHT = 36;
const PITCH_IN_LETTERS = 2;
const PALEST_WRITING = 0.1;

const isSmall = ({ height }: Size): boolean => height < 500;

/** A small picture may be a close-up, in which a stroke is broad. */
const inkOfPage = (view: Grey): Ink =>
  inkOf(view, Math.max(20, extentOf(view) / 45, isSmall(view) ? Math.min(50, view.height / 4) : 0));

interface Straightening {
  size: Size;
  toPhoto: Placement;
}

function ontoQuad(quad: Quad): Straightening {
  const side = (a: number, b: number): number =>
    Math.round(Math.max(distance(quad[a], quad[b]), distance(quad[(a + 2) % 4], quad[(b + 2) % 4])));
  const size = { width: side(0, 1), height: side(1, 2) };
  // A little inside the edge, which is seldom straight.
  return { size, toPhoto: boxOntoQuad(grown({ x: 0, y: 0, ...size }, 0.004 * extentOf(size)), quad) };
}

function turnedBy(angle: number, size: Size): Straightening {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const width = Math.round(size.width * cos + size.height * Math.abs(sin));
  const height = Math.round(size.height * cos + size.width * Math.abs(sin));
  return {
    size: { width, height },
    toPhoto: ({ x, y }) => ({
      x: size.width / 2 + (x - width / 2) * cos - (y - height / 2) * sin,
      y: size.height / 2 + (x - width / 2) * sin + (y - height / 2) * cos,
    }),
  };
}

/** The angle of the writing and the rules, where they run far enough to show it: one word's slant is not it. */
function tiltOf(view: Grey): number {
  const ink = inkOfPage(view);
  const all = marksIn(ink);
  const marks = offTheDesk(all, lettersAmong(all, ink.paper), ink.paper);
  if (marks.length === 0 || extentOf(boundsOfMarks(marks, 0)) < 50 * strokeWidth(marks, view.width)) return 0;
  const angle = slopeOf(inkPoints(marks, view.width), extentOf(view) / 300);
  return Math.abs(angle) < 0.015 ? 0 : angle;
}

/** A view of the page without its ruling. */
interface Page extends Straightening {
  ink: Ink;
  marks: Mark[];
}

function pageOf(straightening: Straightening, printed: Ink): Page {
  const ink = { ...printed, depth: withoutRuling(printed.depth) };
  return { ...straightening, ink, marks: marksIn(ink) };
}

const asItIs = (size: Size): Straightening => ({ size, toPhoto: (point) => point });
const viewOf = (photo: Grey, { size, toPhoto }: Straightening): Grey =>
  warp(photo, toPhoto, { x: 0, y: 0, ...size }, size);

function levelled(photo: Grey): Page {
  const angle = tiltOf(reduced(photo, SURVEY_SIDE).image);
  if (angle === 0) return pageOf(asItIs(photo), inkOfPage(photo));
  const level = turnedBy(angle, photo);
  const ink = inkOfPage(viewOf(photo, level));
  for (const tile of unseenTiles(level.size, level.toPhoto, photo))
    eachRow(level.size, grown(tile, 4), (from, to) => ink.depth.data.fill(0, from, to));
  return pageOf(level, ink);
}

/** Level and, where the paper's outline shows, square on and without the desk. */
function straightened(photo: Grey): Page {
  const page = levelled(photo);
  const outline =
    !isSmall(photo) && paperOutline(photo, lettersAmong(page.marks, page.ink.paper), page.toPhoto);
  return outline ? levelled(viewOf(photo, ontoQuad(outline))) : page;
}

const holdsWriting = (marks: Mark[]): boolean =>
  marks.some(
    (mark) => mark.depth > PALEST_WRITING && Math.min(mark.width, mark.height) >= 3 && extentOf(mark) >= 10,
  );

/** Cut so closely round one line that other lines show only as bits at the top and the foot. */
function isOneLine(marks: Mark[], size: Size): boolean {
  const bold = boldMarks(marks);
  const height = letterHeight(bold);
  if (size.height > 4.5 * height || isSpidery(bold, size.width)) return false;
  const whole = ridgesOf(bold, size, height).filter(
    ({ middle }) => Math.min(middle, size.height - middle) > 0.55 * height,
  );
  return whole.length <= 1;
}

function isSideways(letters: Mark[], width: number): boolean {
  const points = inkPoints(letters, width);
  const bin = letterHeight(letters) / 5;
  const best = (angle: number): number =>
    Math.max(...[-0.03, 0, 0.03].map((off) => lining(points, angle + off, bin)));
  return letters.length >= 15 && best(Math.PI / 2) > 1.5 * best(0);
}

/** Black in the middle, yet with nothing as narrow as a stroke: a few very large characters. */
function isCloseUp(photo: Grey): boolean {
  const { data, width, height } = reduced(photo, 200).image;
  const isCentral = (place: number, length: number): boolean => Math.abs(place / length - 0.5) < 0.25;
  const middle = data.filter((_, at) => isCentral(at % width, width) && isCentral(at / width, height));
  return quantile(middle, 0.08) < 0.25 * quantile(middle, 0.9);
}

const measures = (linePitch: number) => ({ linePitch, scale: linePitch / LINE_HEIGHT });

/** The writing in a picture of ordinary paper, or of a single line. */
export function cutWriting(photo: Grey): Cut {
  const isLow = photo.height <= HIGHEST_LINE;
  const { ink, marks: all } = isLow
    ? pageOf(asItIs(photo), inkOf(photo, photo.height / 2))
    : straightened(photo);
  const verdict = { state: 'written' } as const;
  if (holdsWriting(all) && (isLow || (isSmall(photo) && isOneLine(all, ink.depth))))
    return { verdict, image: photo, ...measures(photo.height), lines: 1 };

  const marks = isLow ? all : writingAmong(all, ink.paper);
  if (!holdsWriting(marks)) {
    if (!isLow && isCloseUp(photo))
      return cutWriting(
        resized(photo, {
          width: Math.ceil((photo.width * HIGHEST_LINE) / photo.height),
          height: HIGHEST_LINE,
        }),
      );
    const { image } = reduced(photo, 600);
    return {
      verdict: marks.some((mark) => extentOf(mark) > 20 && mark.height > 8)
        ? { state: 'unclear', cause: 'faint' }
        : { state: 'empty' },
      image,
      ...measures(image.height / 30),
      lines: 0,
    };
  }

  const letters = lettersAmong(marks, ink.paper);
  const height = letterHeight(letters.length > 0 ? letters : marks);
  const drawn = drawMarks(ink.depth, marks, boundsOfMarks(marks, Math.max(4, height / 3)));
  const sideways = isSideways(letters, ink.depth.width);
  // Lines begin together and end raggedly, so there is more ink towards their start.
  const block = boundsOfMarks(letters, 0);
  const startsAtTop = mean(letters.map(({ centre }) => centre.y)) < block.y + block.height / 2;
  const upright = sideways ? rotated(drawn, startsAtTop ? 3 : 1) : drawn;
  const size = sideways ? letterHeight(letters.map((mark) => ({ ...mark, height: mark.width }))) : height;
  const share = letters.length >= 10 ? Math.min(1, KEPT_LETTER_HEIGHT / size) : 1;
  const image = resized(upright, {
    width: Math.ceil(upright.width * share),
    height: Math.ceil(upright.height * share),
  });
  return { verdict, image, ...measures(PITCH_IN_LETTERS * size * share) };
}

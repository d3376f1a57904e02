import type { SplitWriting, WrittenLine } from '../../../src/domain/handwriting/workers';
import { type Grey, sample } from '../image/grey';
import { clamp, groupBy, mean } from '../numbers';
import { drawMarks } from './draw';
import { isSpidery, strokeLength } from './letters';
import {
  areaOf,
  boldMarks,
  boundsOfMarks,
  extentOf,
  letterHeight,
  type Mark,
  markOf,
  maskOf,
  regionsOf,
} from './marks';
import { blurred, type Plane } from './plane';
import { type Ridge, ridgesOf } from './ridges';

/** Of a cleaned picture, in which the pen is dark. */
const LEAST_INK = 0.14;
// Lengths are in letter heights.
/** A mark further than this from every line belongs to none. */
const FURTHEST = 1.7;
const SMALLEST_LETTER = 0.42;
/** A line is levelled over this length. Any less would flatten the letters' own ups and downs. */
const LEVELLING = 5;
const LEAST_PITCH_SHARE = 0.3;

interface Line {
  ridge: Ridge;
  marks: Mark[];
}

/** Past a ridge's end the distance grows, but slowly: a full stop may lie well after its line. */
function distanceTo(ridge: Ridge, x: number, y: number): number {
  return Math.abs(y - ridge.rowAt(x)) + 0.1 * Math.max(0, ridge.from - x, x - ridge.to);
}

function nearest(lines: Line[], x: number, y: number): Line {
  return lines.reduce((best, line) =>
    distanceTo(line.ridge, x, y) < distanceTo(best.ridge, x, y) ? line : best,
  );
}

/** Ridges that have letters of their own. The rest were raised by tails, dots and underlinings. */
function trueLines(ridges: Ridge[], bold: Mark[], height: number): Line[] {
  const lines = ridges.map((ridge): Line => ({ ridge, marks: [] }));
  if (lines.length === 0) return [];
  for (const mark of bold) nearest(lines, mark.centre.x, mark.centre.y).marks.push(mark);
  const letters = ({ marks }: Line): Mark[] =>
    marks.filter((mark) => mark.height >= SMALLEST_LETTER * height);
  const hangsOn = ({ ridge }: Line, { centre: { x, y }, width, ...mark }: Mark): boolean => {
    const isTall =
      mark.height > 1.3 * height && Math.abs(mark.y + mark.height - ridge.rowAt(x)) < 0.5 * height;
    const mayBeQuotes = width < 0.9 * height && y < ridge.rowAt(x);
    return isTall || distanceTo(ridge, x, y) < (mayBeQuotes ? FURTHEST : 1.05) * height;
  };
  const isCrowded = (line: Line, other: Line): boolean =>
    areaOf(other.marks) > 3 * areaOf(line.marks) && letters(line).every((mark) => hangsOn(other, mark));
  const kept = lines.filter(
    (line) => letters(line).length > 0 && !lines.some((other) => isCrowded(line, other)),
  );
  return (kept.length > 0 ? kept : lines.slice(0, 1)).map(({ ridge }) => ({ ridge, marks: [] }));
}

/** A mark goes whole to the nearest line, unless it runs through the middles of two, whose letters then touch. */
function shareOut(marks: Mark[], lines: Line[], depth: Plane, height: number): Mark[] {
  const left: Mark[] = [];
  const pointOf = (at: number): [number, number] => [at % depth.width, Math.floor(at / depth.width)];
  for (const mark of marks) {
    const { x, y } = mark.centre;
    const crossed = lines.filter(({ ridge }) => {
      const row = ridge.rowAt(x);
      return (
        x > ridge.from &&
        x < ridge.to &&
        row > mark.y + 0.1 * height &&
        row < mark.y + mark.height - 0.1 * height
      );
    });
    if (crossed.length > 1) {
      for (const pixels of groupBy(
        mark.pixels,
        (at) => `${crossed.indexOf(nearest(crossed, ...pointOf(at)))}`,
      ))
        nearest(crossed, ...pointOf(pixels[0])).marks.push(markOf(pixels, depth));
      continue;
    }
    const line = nearest(lines, x, y);
    (distanceTo(line.ridge, x, y) < FURTHEST * height ? line.marks : left).push(mark);
  }
  return left;
}

/** Pale marks and specks count only among the letters, where they may be points or the thin parts of strokes. */
function withoutSpecks(marks: Mark[], height: number, leastDepth: number): Mark[] {
  const firm = marks.filter((mark) => mark.depth >= leastDepth && extentOf(mark) >= 0.3 * height);
  const isBeside = (mark: Mark, letter: Mark): boolean =>
    mark.x < letter.x + letter.width + 2 * height && letter.x < mark.x + mark.width + 2 * height;
  return marks.filter((mark) => firm.some((letter) => isBeside(mark, letter)));
}

function drawLine({ ridge, marks }: Line, depth: Plane, height: number): Grey {
  const area = boundsOfMarks(marks, Math.max(3, 0.12 * height));
  const drawn = drawMarks(depth, marks, area);
  if (area.width < LEVELLING * height) return drawn;
  // Column by column, so that the letters keep their slant.
  const reach = (LEVELLING * height) / 2;
  const along = (x: number): number =>
    mean(Array.from({ length: 21 }, (_, step) => ridge.rowAt(area.x + x + reach * (step / 10 - 1))));
  const rows = Array.from({ length: area.width }, (_, x) => {
    const inner = clamp(x, reach, area.width - reach);
    const inwards = clamp(inner + Math.sign(inner - x) * reach, reach, area.width - reach);
    const slope = inwards === inner ? 0 : (along(inwards) - along(inner)) / (inwards - inner);
    return along(inner) + slope * (x - inner) - area.y;
  });
  let [top, foot] = [Infinity, -Infinity];
  for (const { pixels } of marks) {
    for (const at of pixels) {
      const offset = Math.floor(at / depth.width) - area.y - rows[(at % depth.width) - area.x];
      [top, foot] = [Math.min(top, offset), Math.max(foot, offset)];
    }
  }
  const size = { width: area.width, height: Math.ceil(foot - top) + 7 };
  if (size.height >= drawn.height - 0.15 * height) return drawn;
  const data = new Uint8Array(size.width * size.height).map((_, at) => {
    const x = at % size.width;
    return sample(drawn, x + 0.5, rows[x] + top - 3 + Math.floor(at / size.width) + 0.5) + 0.5;
  });
  return { data, ...size };
}

/** A bar with a letter close above it and another close below. */
function hasFraction(marks: Mark[], height: number): boolean {
  const letters = marks.filter((mark) => mark.height >= 0.5 * height);
  return marks.some((bar) => {
    if (bar.width < 0.6 * height || bar.height > 0.35 * Math.min(bar.width, 1.2 * height)) return false;
    const stacked = letters.filter(
      ({ centre, width }) => centre.x > bar.x && centre.x < bar.x + bar.width && width < 1.3 * bar.width,
    );
    const gaps = [(mark: Mark) => bar.centre.y - mark.y - mark.height, (mark: Mark) => mark.y - bar.centre.y];
    return gaps.every((gap) => stacked.some((mark) => gap(mark) > -0.1 * height && gap(mark) < 0.7 * height));
  });
}

/** The lines of a crop's picture, from the top, each level and without its neighbours' tails. */
export function splitLines(picture: Grey, linePitch: number): SplitWriting {
  const depth: Plane = { ...picture, data: Float32Array.from(picture.data, (value) => 1 - value / 255) };
  const smooth = blurred(depth, 0.7);
  const marks = regionsOf(maskOf(picture, (at) => smooth.data[at] > LEAST_INK))
    .filter((pixels) => pixels.length >= 4)
    .map((pixels) => markOf(pixels, smooth));
  const bold = boldMarks(marks);
  const height = Math.max(letterHeight(bold), LEAST_PITCH_SHARE * linePitch);
  const lines = trueLines(ridgesOf(bold, picture, height), bold, height);
  if (lines.length === 0) return { lines: [] };
  const leastDepth = bold.reduce((least, mark) => Math.min(least, mark.depth), 1);
  const stray = shareOut(marks, lines, smooth, height).filter(
    (mark) => mark.depth >= leastDepth && extentOf(mark) > 0.6 * height,
  );
  const isDrawing =
    isSpidery(bold, picture.width) ||
    bold.some((mark) => mark.height > Math.min(2.6 * linePitch, 5 * height));
  return {
    lines: lines
      .map((line) => ({ ...line, marks: withoutSpecks(line.marks, height, leastDepth) }))
      .filter((line) => line.marks.length > 0)
      .sort((a, b) => {
        const x = (Math.max(a.ridge.from, b.ridge.from) + Math.min(a.ridge.to, b.ridge.to)) / 2;
        return a.ridge.rowAt(x) - b.ridge.rowAt(x);
      })
      .map(
        (line): WrittenLine => ({
          image: drawLine(line, depth, height),
          strokes: strokeLength(line.marks, picture.width) / height,
        }),
      ),
    doubt: isDrawing ? 'unreadable' : stray.length > 0 || hasFraction(bold, height) ? 'stray-ink' : undefined,
  };
}

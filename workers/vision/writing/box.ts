import type { CropState } from '../../../src/domain/handwriting/crop';
import type { Box, WritingBox } from '../../../src/domain/sheet/layout';
import { rulesOf } from '../../../src/domain/sheet/writing';
import { type Placement, scaleAt } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { warp } from '../image/warp';
import { clamp } from '../numbers';
import { type FoundFrame, insideBy, withoutFrame } from './box-rules';
import { contentsOf, type View } from './contents';
import type { Cut } from './cut';
import { drawMarks, drawPlane } from './draw';
import { eachRow, inkOf, unseenTiles } from './ink';
import { boundsOfMarks } from './marks';
import { withoutStreaks } from './page-rules';
import { rowAt } from './rules';
import { contains, gapBetween, grown, type Surroundings } from './surroundings';

// Lengths are in millimetres.
const PIXELS_A_MM = { least: 6, most: 8, ofNothing: 2.5 };
const MARGIN = { side: 8, top: 5, foot: 9 };
const WIDEST_INK = 5;
const ROUND_PRINT = 0.7;

/** From where the layout has something to where it lies, going by the nearest part of the frame. */
function following({ across, down }: FoundFrame, own: Box, other: Box): Box {
  const [x, y] = [other.x + other.width / 2, other.y + other.height / 2];
  const isLower = y > own.y + own.height / 2;
  const isRight = x > own.x + own.width / 2;
  return {
    ...other,
    x: other.x + rowAt(down[Number(isRight)], y) - own.x - (isRight ? own.width : 0),
    y: other.y + rowAt(across[isLower ? across.length - 1 : 0], x) - own.y - (isLower ? own.height : 0),
  };
}

function wipe({ ink: { depth }, frame, foreign }: View, boxes: Box[], sparingFrame: boolean): void {
  for (const box of boxes) {
    eachRow(depth, box, (from, to) => {
      const y = Math.floor(from / depth.width);
      for (let at = from; at < to; at++) {
        if (sparingFrame && insideBy(frame, { x: at - y * depth.width, y }) > -2) continue;
        depth.data[at] = 0;
        foreign[at] = 1;
      }
    });
  }
}

const rounded = ({ x, y, width, height }: Box): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

export function cutBox(photo: Grey, place: Placement, box: WritingBox, surroundings: Surroundings): Cut {
  const native = scaleAt(place, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const scale = clamp(Math.round(native), PIXELS_A_MM.least, PIXELS_A_MM.most);
  const even = (length: number): number => 2 * Math.round((length * scale) / 2);
  const size = {
    width: even(box.width + 2 * MARGIN.side),
    height: even(box.height + MARGIN.top + MARGIN.foot),
  };
  const area = {
    x: box.x - MARGIN.side,
    y: box.y - MARGIN.top,
    width: size.width / scale,
    height: size.height / scale,
  };
  const inPixels = ({ x, y, width, height }: Box): Box => ({
    x: (x - area.x) * scale - 0.5,
    y: (y - area.y) * scale - 0.5,
    width: width * scale,
    height: height * scale,
  });
  const own = inPixels(box);

  const printed = inkOf(warp(photo, place, area, size), WIDEST_INK * scale);
  const rows = rulesOf({ ...box, ...own });
  const { depth: unframed, frame } = withoutFrame(printed.depth, own, rows, scale);
  const depth = withoutStreaks(unframed);
  const view: View = { ink: { ...printed, depth }, frame, scale, foreign: new Uint8Array(depth.data.length) };
  const placed = (boxes: Box[], by: number): Box[] =>
    boxes
      .filter((other) => gapBetween(other, area) < 3)
      .map((other) => following(frame, own, inPixels(grown(other, by))));
  const unseen = unseenTiles(
    size,
    ({ x, y }) => place({ x: area.x + x / scale, y: area.y + y / scale }),
    photo,
  );
  const edges = [
    ...[0, size.height - 3].map((y) => ({ ...size, x: 0, y, height: 3 })),
    ...[0, size.width - 3].map((x) => ({ ...size, x, y: 0, width: 3 })),
  ];
  wipe(view, placed(surroundings.outside, ROUND_PRINT), true);
  wipe(view, [...unseen, ...edges], false);

  const {
    verdict: found,
    marks,
    isSpeckled,
  } = contentsOf(view, following(frame, own, own), {
    captions: placed(surroundings.captions, ROUND_PRINT),
    neighbours: placed(surroundings.neighbours, 0),
  });
  const isCutOff = frame.isCovered || unseen.some((tile) => contains(own, tile));
  const verdict: CropState = isCutOff ? { state: 'unclear', cause: 'cut-off' } : found;
  const linePitch = own.height / (box.lines ?? 1);
  const isFaint = found.state === 'unclear' && found.cause === 'faint';
  if (found.state === 'empty' || (isFaint && isCutOff) || (marks.length === 0 && !isFaint)) {
    const shown = grown(box, 2);
    const small = rounded({
      ...shown,
      width: shown.width * PIXELS_A_MM.ofNothing,
      height: shown.height * PIXELS_A_MM.ofNothing,
    });
    const share = PIXELS_A_MM.ofNothing / scale;
    return {
      verdict,
      image: warp(photo, place, shown, small),
      scale: scale * share,
      linePitch: linePitch * share,
      lines: 0,
    };
  }
  // The teacher judges a faint box by all of it.
  const whole = rounded(grown(own, scale));
  const image = isFaint
    ? drawPlane(depth, whole, 2.5)
    : drawMarks(depth, marks, boundsOfMarks(marks, 1.5 * scale));
  return { verdict, image, scale, linePitch, ...(isSpeckled && { speckled: true }) };
}

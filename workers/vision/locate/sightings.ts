import type { BlockCode, CodeCopy } from '../../../src/domain/sheet/block-code';
import { boundsOf } from '../../../src/domain/sheet/bounds';
import { ALL_FRAMES, type Frame } from '../../../src/domain/sheet/frame';
import {
  asQuad,
  boxOntoQuad,
  distance,
  type Placement,
  quadArea,
  scaleAt,
  turned,
} from '../geometry/placement';
import type { Grey } from '../image/grey';
import { mean, subsetsOfFour } from '../numbers';
import { readBlockCode } from './block-code';
import type { Marker } from './markers';

/** Rectangles of a frame's markers, with the codes inside each. Losing one marker leaves a half whole. */
const SPANS: { corners: number[]; copies: CodeCopy[] }[] = [
  { corners: [0, 1, 3, 4], copies: [0, 1] },
  { corners: [0, 1, 2, 5], copies: [0] },
  { corners: [5, 2, 3, 4], copies: [1] },
];
const WORST_SIZE_ERROR = 0.25;
/** Many, because the markers of neighbouring sheets form rectangles too. */
const GUESSES_TRIED = { quickly: 200, searching: 12 };

/** One of our sheets, whichever test it is for. */
export interface Sighting {
  code: BlockCode;
  /** In the frame's order; undefined where one is lost. */
  markers: (Marker | undefined)[];
}

interface Guess extends Pick<Sighting, 'markers'> {
  frame: Frame;
  place: Placement;
  copies: CodeCopy[];
  cost: number;
}

const MODELS = ALL_FRAMES.flatMap((frame) =>
  SPANS.map((span) => ({
    frame,
    span,
    box: boundsOf(
      span.corners.map((index) => frame.markers[index]),
      0,
    ),
  })),
);

function guessOf({ frame, span, box }: (typeof MODELS)[number], quad: Marker[], all: Marker[]): Guess[] {
  // A cheap test first, which most guesses fail: the markers' size against the rectangle's.
  const roughRadius = frame.markerRadius * Math.sqrt(quadArea(quad) / (box.width * box.height));
  if (Math.abs(Math.log((quad[0].radius + quad[2].radius) / 2 / roughRadius)) > WORST_SIZE_ERROR) return [];
  const place = boxOntoQuad(box, quad);
  const radiusAt = (index: number): number => frame.markerRadius * scaleAt(place, frame.markers[index]);
  const sizeError = mean(
    span.corners.map((index, corner) => Math.abs(Math.log(quad[corner].radius / radiusAt(index)))),
  );
  if (!(sizeError < WORST_SIZE_ERROR)) return [];
  const markers = frame.markers.map((point, index) => {
    if (span.corners.includes(index)) return quad[span.corners.indexOf(index)];
    // The other half of a bent page can be far from where this half points.
    const reach = radiusAt(index) * (span.copies.length === 2 ? 4 : 7);
    const miss = (marker: Marker): number =>
      distance(marker, place(point)) / reach +
      1.5 * Math.abs(Math.log(marker.radius / radiusAt(index))) +
      (1 - marker.likeness);
    return all
      .filter((marker) => !quad.includes(marker) && miss(marker) < 1.4)
      .sort((a, b) => miss(a) - miss(b))[0];
  });
  const doubt = markers.reduce((sum, marker) => sum + 1 - (marker?.likeness ?? 0.6), 0);
  const misses = markers.map((marker, index) =>
    marker ? distance(marker, place(frame.markers[index])) / radiusAt(index) : 0,
  );
  return [{ frame, place, markers, copies: span.copies, cost: sizeError + doubt + 0.2 * mean(misses) }];
}

function bestSighting(photo: Grey, markers: Marker[]): Sighting | undefined {
  const guesses = [...subsetsOfFour(markers)]
    .flatMap((four) => [asQuad(four)].filter((quad) => quad !== undefined))
    .flatMap((quad) => [0, 1, 2, 3].map((quarters) => turned(quad, quarters)))
    .flatMap((quad) => MODELS.flatMap((model) => guessOf(model, quad, markers)))
    .sort((a, b) => a.cost - b.cost);
  for (const search of [false, true]) {
    for (const guess of guesses.slice(0, search ? GUESSES_TRIED.searching : GUESSES_TRIED.quickly)) {
      for (const copy of guess.copies) {
        const code = readBlockCode(photo, guess.place, guess.frame.codeBoxes[copy], copy, search);
        if (code) return { code, markers: guess.markers };
      }
    }
  }
  return undefined;
}

const MOST_MARKERS = 12;

/** `markers` has the best first. */
export function* sightings(photo: Grey, markers: Marker[]): Generator<Sighting> {
  // A filled bubble is a passable marker, but not beside real ones.
  let unclaimed = markers.filter(({ likeness }) => likeness > (markers[3]?.likeness ?? 0) - 0.16);
  for (;;) {
    const sighting = bestSighting(photo, unclaimed.slice(0, MOST_MARKERS));
    if (!sighting) return;
    yield sighting;
    unclaimed = unclaimed.filter((marker) => !sighting.markers.includes(marker));
    if (unclaimed.length < 5) return;
  }
}

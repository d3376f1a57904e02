import { MARKER_RINGS, sheetFrame } from '../../../src/domain/sheet/frame';
import type { SheetLayout } from '../../../src/domain/sheet/layout';
import { printableLocator } from '../../../src/domain/sheet/shapes';
import { emptyGrid, gridOf } from '../bubbles/grid';
import { placePage } from '../bubbles/page';
import { distance } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { followAnchors } from './anchors';
import { readBlockCode } from './block-code';
import type { Location } from './located';
import { findMarkers, type Marker, modelOf } from './markers';
import { type Sighting, sightings } from './sightings';

const softStep = (value: number): number => 1 / (1 + Math.exp(-value / 0.05));

const BULLSEYE = modelOf(
  (radius) =>
    softStep(radius - MARKER_RINGS[0]) +
    softStep(MARKER_RINGS[1] - radius) -
    softStep(MARKER_RINGS[2] - radius),
  MARKER_RINGS.map((share) => 1 / share),
);
/** The longer side, in pixels, at which to look: quickly first, then more closely for a sheet that is far off. */
const SEARCH_SIZES = [600, 1200, 2400];
const CLEAR_MARKER = 0.9;
/** Two sheets' worth, less one. */
const TOO_MANY_MARKERS = 11;

const markersSeen = ({ markers }: Sighting): number => markers.filter(Boolean).length;

function locateSighting(photo: Grey, { code, markers }: Sighting, layouts: SheetLayout[]): Location {
  const layout = layouts.find(
    ({ locator }) =>
      locator.kind === 'chalkmark' && locator.code === code.layout && locator.format === code.format,
  );
  if (!layout?.pages[code.page]) return 'other-test';
  const { paper, perPage } = printableLocator(layout);
  const { fields, anchors } = layout.pages[code.page];
  const frame = sheetFrame(paper, perPage);
  const matches = frame.markers.flatMap((point, index) =>
    markers[index] ? [{ layout: point, photo: markers[index] }] : [],
  );
  const registration = followAnchors(photo, matches, anchors);
  if (!registration) return 'part-missing';
  // On a pile, the top of one pupil's sheet can show above another's.
  const copies = ([0, 1] as const).map((copy) =>
    readBlockCode(photo, registration.place, frame.codeBoxes[copy], copy, false),
  );
  if (copies.some((other) => other && JSON.stringify(other) !== JSON.stringify(code)))
    return 'several-sheets';
  const grid = fields.length > 0 ? gridOf(fields) : emptyGrid(frame.inner);
  const unheld = grid.blocks.filter(
    ([{ bubbles }]) => !registration.matches.some(({ layout: point }) => distance(point, bubbles[0]) < 20),
  );
  // Four markers hold the whole page only if they are its corners.
  if (unheld.length > 2 || (matches.length === 4 && !(markers[0] && markers[3]))) return 'part-missing';
  return {
    layout,
    pageIndex: code.page,
    seat: code.seat || undefined,
    page: placePage(photo, registration.place, grid),
    unsureBlocks: new Set(unheld.map(([{ block }]) => block)),
  };
}

/** Says `other-test` for any of our sheets that is not among `layouts`. */
export function locateOwnSheet(photo: Grey, layouts: SheetLayout[]): Location {
  let clear: Marker[] = [];
  let location: Location | undefined;
  for (const longest of SEARCH_SIZES) {
    const markers = findMarkers(photo, BULLSEYE, longest);
    clear = markers.filter(({ likeness }) => likeness > CLEAR_MARKER);
    const large = clear.filter(
      ({ radius }) => radius > 0.7 * Math.max(...clear.slice(0, 4).map((marker) => marker.radius)),
    );
    const [first, second] = [...sightings(photo, markers)].sort((a, b) => markersSeen(b) - markersSeen(a));
    if ((second && markersSeen(second) >= 5) || (large.length >= TOO_MANY_MARKERS && !first))
      return 'several-sheets';
    if (first) location = locateSighting(photo, first, layouts);
    if ((location && location !== 'part-missing') || Math.max(photo.width, photo.height) <= longest) break;
  }
  return (
    location ?? (clear.length >= 5 ? 'code-unreadable' : clear.length >= 2 ? 'part-missing' : 'no-sheet')
  );
}

import { asQuad, type Quad, quadArea } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { mean, subsetsOfFour } from '../numbers';
import { findMarkers, type Marker, type MarkerModel } from './markers';

/** The longer side, in pixels, at which to look: quickly first, then in full. */
const SEARCH_SIZES = [800, 1600, 3200];
const MOST_MARKERS = 9;
const MOST_GUESSES = 4;

/** Four good markers of a size, far apart. */
function meritOf(corners: Marker[], photo: Grey): number {
  const radii = corners.map(({ radius }) => radius);
  // Under perspective, opposite corners' sizes still add up alike.
  const uneven = Math.abs(radii[0] + radii[2] - radii[1] - radii[3]) / mean(radii);
  const spread = Math.max(...radii) / Math.min(...radii);
  if (spread > 2.2) return -Infinity;
  const share = quadArea(corners) / (photo.width * photo.height);
  return (
    mean(corners.map(({ likeness }) => likeness)) - 0.3 * uneven - 0.05 * spread + 0.01 * Math.log(share)
  );
}

/** Guesses at the four markers that frame an imported sheet, the likeliest first. */
export function* markerOutlines(photo: Grey, model: MarkerModel): Generator<Quad> {
  for (const longest of SEARCH_SIZES) {
    // Where a marker is a plain shape, filled bubbles look like it too, but are smaller.
    const weight = ({ likeness, radius }: Marker): number => likeness + 0.15 * Math.log(radius);
    const markers = findMarkers(photo, model, longest).sort((a, b) => weight(b) - weight(a));
    yield* [...subsetsOfFour(markers.slice(0, MOST_MARKERS))]
      .map(asQuad)
      .filter((quad) => quad !== undefined)
      .map((quad) => ({ quad, merit: meritOf(quad, photo) }))
      .filter(({ merit }) => merit > -Infinity)
      .sort((a, b) => b.merit - a.merit)
      .slice(0, MOST_GUESSES)
      .map(({ quad }) => quad);
    if (Math.max(photo.width, photo.height) <= longest) return;
  }
}

import type { Point } from '../../../src/domain/sheet/layout';
import {
  asQuad,
  cornersOf,
  fitFlatPage,
  type Match,
  type Placement,
  type Quad,
  scaled,
  turned,
} from '../geometry/placement';
import { type Grey, reduced, resized, toMat } from '../image/grey';
import { evenlyLit, paperBrightness, shadowsWidened } from '../image/lighting';
import { warp } from '../image/warp';
import { correlation } from '../numbers';
import { cv, withOpenCv } from '../opencv';
import { type Features, featuresOf, placeByFeatures } from './features';
import { pageOutlines } from './outline';
import { quadsInMask } from './quads';

const VIEW_SIZE = 288;
const TILES = 5;
const TILE_REACH = 6;

export interface ReferenceModel {
  /** The reference, small and evenly lit. All points of the model are in its pixels. */
  view: Grey;
  /** The largest printed frame or table, if there is one. */
  frame?: Quad;
  features(): Features;
}

const levelled = (image: Grey): Grey => evenlyLit(image, shadowsWidened(paperBrightness(image, 9)));

function printedFrames(picture: Grey): Quad[] {
  const { image, factor } = reduced(picture, 900);
  return withOpenCv((own) => {
    const print = toMat(levelled(image), own);
    cv.threshold(print, print, 205, 255, cv.THRESH_BINARY_INV);
    return quadsInMask(print, own).map((quad) => quad.map((corner) => scaled(corner, factor)));
  });
}

export function referenceModel(reference: Grey): ReferenceModel {
  const shrink = VIEW_SIZE / Math.max(reference.width, reference.height);
  const size = { width: Math.ceil(reference.width * shrink), height: Math.ceil(reference.height * shrink) };
  let features: Features | undefined;
  return {
    view: levelled(resized(reference, size)),
    frame: printedFrames(reference)[0]?.map((corner) => scaled(corner, shrink)),
    features: () =>
      (features ??= featuresOf(
        levelled(resized(reference, { width: size.width * 2, height: size.height * 2 })),
        1 / 2,
      )),
  };
}

const viewThrough = (photo: Grey, place: Placement, { view }: ReferenceModel): Grey =>
  levelled(warp(photo, place, { x: 0, y: 0, width: view.width, height: view.height }, view));

/** Lines up tiles of the reference with the photo, one by one, and fits the page to those. */
function refined(photo: Grey, place: Placement, model: ReferenceModel): Placement | undefined {
  const { width, height } = model.view;
  const side = Math.floor(Math.min(width, height) / TILES) - 4;
  const matches = withOpenCv((own) => {
    const [wanted, seen] = [model.view, viewThrough(photo, place, model)].map((image) => toMat(image, own));
    const scores = own(new cv.Mat());
    return Array.from({ length: TILES * TILES }, (_, tile): Match[] => {
      const along = (index: number, length: number): number =>
        Math.round((index / (TILES - 1)) * (length - side - 2 * TILE_REACH));
      const [x, y] = [along(tile % TILES, width), along(Math.floor(tile / TILES), height)];
      const around = own(seen.roi(new cv.Rect(x, y, side + 2 * TILE_REACH, side + 2 * TILE_REACH)));
      cv.matchTemplate(
        around,
        own(wanted.roi(new cv.Rect(x + TILE_REACH, y + TILE_REACH, side, side))),
        scores,
        cv.TM_CCOEFF_NORMED,
      );
      const best = Math.max(...scores.data32F);
      const at = scores.data32F.indexOf(best);
      const centre = (left: number, top: number): Point => ({
        x: x + left + side / 2,
        y: y + top + side / 2,
      });
      const found = centre(at % scores.cols, Math.floor(at / scores.cols));
      return best > 0.45 && best < 1 ? [{ layout: centre(TILE_REACH, TILE_REACH), photo: place(found) }] : [];
    }).flat();
  });
  return matches.length >= 6 ? fitFlatPage(matches, Math.max(photo.width, photo.height) / 120) : undefined;
}

/** From the quickest means to the slowest. Keypoints come last: on a page of like rows they mostly match the wrong row. */
function* roughPlacements(photo: Grey, model: ReferenceModel): Generator<Placement[]> {
  const everyTurn = (from: Quad, to: Quad): Placement[] =>
    [0, 1, 2, 3].flatMap(
      (quarters) =>
        fitFlatPage(turned(to, quarters).map((point, index) => ({ layout: from[index], photo: point }))) ??
        [],
    );
  const whole = cornersOf(model.view);
  const { frame } = model;
  if (frame) for (const quad of printedFrames(photo).slice(0, 3)) yield everyTurn(frame, quad);
  for (const longest of [800, 1300]) {
    const shrink = Math.min(1, longest / Math.max(photo.width, photo.height));
    const small = resized(photo, {
      width: Math.round(photo.width * shrink),
      height: Math.round(photo.height * shrink),
    });
    const place = placeByFeatures(model.features(), featuresOf(levelled(small), 1 / shrink), 6 / shrink);
    if (place) yield [place];
  }
  for (const quad of pageOutlines(photo)) yield everyTurn(whole, quad);
  yield everyTurn(whole, cornersOf(photo));
}

/** Guesses at where the reference's corners are in the photo, from its top left. Each looks like the reference. */
export function* referenceOutlines(photo: Grey, model: ReferenceModel): Generator<Quad> {
  const wanted = Float32Array.from(model.view.data);
  const likenessOf = (place: Placement): number =>
    correlation(wanted, Float32Array.from(viewThrough(photo, place, model).data));
  for (const placements of roughPlacements(photo, model)) {
    const ranked = placements
      .map((place) => ({ place, likeness: likenessOf(place) }))
      .sort((a, b) => b.likeness - a.likeness);
    const place = ranked[0] && refined(photo, ranked[0].place, model);
    const quad = place && cornersOf(model.view).map(place);
    if (quad && asQuad(quad) && likenessOf(place) > 0.4) yield quad;
  }
}

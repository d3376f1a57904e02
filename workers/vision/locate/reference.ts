import type { Box, Point, Size } from '../../../src/domain/sheet/layout';
import {
  asQuad,
  boxOntoQuad,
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
const LEAST_LIKENESS = 0.4;

/** Part of the reference, small and evenly lit. */
interface View {
  area: Box;
  image: Grey;
}

/** Its points are in the reference picture's pixels. */
export interface ReferenceModel {
  page: View;
  /** Where the bubbles take up little of the page, a fit to the whole of it is too rough for them. */
  closeUp?: View;
  /** The largest printed frame or table, if there is one. */
  frame?: Quad;
  features(): Features;
}

const levelled = (image: Grey): Grey => evenlyLit(image, shadowsWidened(paperBrightness(image, 9)));

const fitted = ({ width, height }: Size, longest: number): Size => ({
  width: Math.ceil((width * longest) / Math.max(width, height)),
  height: Math.ceil((height * longest) / Math.max(width, height)),
});

const viewOf = (picture: Grey, place: Placement, area: Box): View => ({
  area,
  image: levelled(warp(picture, place, area, fitted(area, VIEW_SIZE))),
});

function featuresAt(picture: Grey, longest: number): Features {
  const size = fitted(picture, longest);
  return featuresOf(levelled(resized(picture, size)), picture.width / size.width);
}

function printedFrames(picture: Grey): Quad[] {
  const { image, factor } = reduced(picture, 900);
  return withOpenCv((own) => {
    const print = toMat(levelled(image), own);
    cv.threshold(print, print, 205, 255, cv.THRESH_BINARY_INV);
    return quadsInMask(print, own).map((quad) => quad.map((corner) => scaled(corner, factor)));
  });
}

/** `bubbles` is the part of the layout, of size `layout`, that holds them. */
export function referenceModel(reference: Grey, layout: Size, bubbles: Box): ReferenceModel {
  const { width, height } = reference;
  const [across, down] = [width / layout.width, height / layout.height];
  const near = {
    x: bubbles.x * across,
    y: bubbles.y * down,
    width: bubbles.width * across,
    height: bubbles.height * down,
  };
  const unmoved: Placement = (point) => point;
  let features: Features | undefined;
  return {
    page: viewOf(reference, unmoved, { x: 0, y: 0, width, height }),
    closeUp: near.width * near.height < 0.4 * width * height ? viewOf(reference, unmoved, near) : undefined,
    frame: printedFrames(reference)[0],
    features: () => (features ??= featuresAt(reference, 2 * VIEW_SIZE)),
  };
}

/** Lines up tiles of the view with the photo, one by one, and fits the page to those. */
function refined(photo: Grey, place: Placement, { area, image }: View): Placement | undefined {
  const { width, height } = image;
  const side = Math.floor(Math.min(width, height) / TILES) - 4;
  if (side < 8) return undefined;
  const matches = withOpenCv((own) => {
    const [wanted, seen] = [image, viewOf(photo, place, area).image].map((view) => toMat(view, own));
    const scores = own(new cv.Mat());
    return Array.from({ length: TILES * TILES }, (_, tile): Match[] => {
      const along = (index: number, length: number): number =>
        Math.round((index / (TILES - 1)) * (length - side - 2 * TILE_REACH));
      const [x, y] = [along(tile % TILES, width), along(Math.floor(tile / TILES), height)];
      const around = own(seen.roi(new cv.Rect(x, y, side + 2 * TILE_REACH, side + 2 * TILE_REACH)));
      const sought = own(wanted.roi(new cv.Rect(x + TILE_REACH, y + TILE_REACH, side, side)));
      cv.matchTemplate(around, sought, scores, cv.TM_CCOEFF_NORMED);
      const best = Math.max(...scores.data32F);
      const at = scores.data32F.indexOf(best);
      const centre = (left: number, top: number): Point => ({
        x: area.x + ((x + left + side / 2) * area.width) / width,
        y: area.y + ((y + top + side / 2) * area.height) / height,
      });
      const found = centre(at % scores.cols, Math.floor(at / scores.cols));
      // A tile of bare paper scores 1 everywhere.
      const telling = best > 0.45 && Math.min(...scores.data32F) < best - 0.2;
      return telling ? [{ layout: centre(TILE_REACH, TILE_REACH), photo: place(found) }] : [];
    }).flat();
  });
  return matches.length >= 6 ? fitFlatPage(matches, Math.max(photo.width, photo.height) / 120) : undefined;
}

/** From the quickest means to the slowest. Keypoints are slow, and on a page of like rows mostly match the wrong row. */
function* roughPlacements(photo: Grey, { page, frame, features }: ReferenceModel): Generator<Placement[]> {
  const everyTurn = (to: Quad): Quad[] => [0, 1, 2, 3].map((quarters) => turned(to, quarters));
  const pageOnto = (to: Quad): Placement[] => everyTurn(to).map((quad) => boxOntoQuad(page.area, quad));
  if (frame) {
    for (const found of printedFrames(photo).slice(0, 3)) {
      yield everyTurn(found).flatMap(
        (quad) => fitFlatPage(quad.map((point, index) => ({ layout: frame[index], photo: point }))) ?? [],
      );
    }
  }
  yield pageOnto(cornersOf(photo));
  for (const longest of [800, 1300]) {
    const place = placeByFeatures(
      features(),
      featuresAt(photo, longest),
      (6 * Math.max(photo.width, photo.height)) / longest,
    );
    if (place) yield [place];
  }
  for (const quad of pageOutlines(photo)) yield pageOnto(quad);
}

/** Guesses at where the reference's corners are in the photo, from its top left. Each looks like the reference. */
export function* referenceOutlines(photo: Grey, model: ReferenceModel): Generator<Quad> {
  const { page, closeUp } = model;
  const wanted = new Float32Array(page.image.data);
  const likenessOf = (place: Placement): number =>
    correlation(wanted, new Float32Array(viewOf(photo, place, page.area).image.data));
  for (const placements of roughPlacements(photo, model)) {
    const [best] = placements
      .map((place) => ({ place, likeness: likenessOf(place) }))
      .sort((a, b) => b.likeness - a.likeness);
    const place = best && refined(photo, best.place, page);
    if (!place || likenessOf(place) < LEAST_LIKENESS) continue;
    const quad = cornersOf(page.area).map((closeUp && refined(photo, place, closeUp)) ?? place);
    if (asQuad(quad)) yield quad;
  }
}

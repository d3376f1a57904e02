import type { SheetLayout } from '../../../src/domain/sheet/layout';
import { type Grid, gridOf } from '../bubbles/grid';
import { cornersOf, type Quad } from '../geometry/placement';
import type { Grey } from '../image/grey';
import type { Location } from './located';
import { markerOutlines } from './marker-outlines';
import { modelFromPicture } from './markers';
import { pageOutlines } from './outline';
import { referenceModel, referenceOutlines } from './reference';
import { type Trial, trialsOf } from './trials';

const LEAST_QUALITY = 0.2;
const GOOD_MERIT = 0.7;
const MOST_GUESSES = 8;
/** By how much the right way up must beat every other: a photo is likelier upright than not. */
const MARGIN = { upright: 0.04, turned: 0.08, poorFit: 0.1 };

export interface ImportedSheet {
  layout: SheetLayout;
  grid: Grid;
  guessCorners(photo: Grey): Iterable<Quad>;
}

/** `picture` is the locator's marker or reference image, decoded. */
export function prepareImportedSheet(layout: SheetLayout, picture?: Grey): ImportedSheet {
  const sheet = { layout, grid: gridOf(layout.pages[0].fields) };
  const { kind } = layout.locator;
  if (kind === 'markers' && picture) {
    const model = modelFromPicture(picture);
    return { ...sheet, guessCorners: (photo) => markerOutlines(photo, model) };
  }
  if (kind === 'reference' && picture) {
    const model = referenceModel(picture, layout, sheet.grid.area);
    return { ...sheet, guessCorners: (photo) => referenceOutlines(photo, model) };
  }
  return {
    ...sheet,
    *guessCorners(photo) {
      if (kind === 'outline') yield* pageOutlines(photo);
      yield cornersOf(photo);
    },
  };
}

/** A few bubbles fit something by chance, the more so when turned, or when the page is cut off. */
function leastMerit({ quarters, cutOff, page }: Trial): number {
  const chance = 1 / Math.sqrt(page.grid.fields.flatMap(({ bubbles }) => bubbles).length);
  return Math.max(cutOff ? 0.6 : 0.12, quarters === 0 ? 1.2 * chance : 2.1 * chance + 0.05);
}

/** Nothing on these sheets says which way is up, or even that it is the right sheet: only the fit of the bubbles does. */
export function locateImportedSheet(photo: Grey, sheet: ImportedSheet): Location {
  let trials: Trial[] = [];
  let guesses = 0;
  for (const corners of sheet.guessCorners(photo)) {
    const next = trialsOf(photo, sheet.layout, sheet.grid, corners);
    if (trials.length === 0 || next[0].merit > trials[0].merit) trials = next;
    if (trials[0].convincing || ++guesses === MOST_GUESSES) break;
  }
  const [best, next] = trials;
  if (!best || best.quality < LEAST_QUALITY / 3) return 'no-sheet';
  if (best.quality < LEAST_QUALITY || best.merit < leastMerit(best)) return 'does-not-fit';

  const lead = best.merit - (next?.merit ?? 0);
  if (best.merit < GOOD_MERIT && lead < MARGIN.poorFit) return 'does-not-fit';
  const clear = lead > (best.quarters === 0 ? MARGIN.upright : MARGIN.turned);
  const chosen = clear
    ? best
    : trials.find(({ quarters, merit }) => quarters === 0 && best.merit - merit < MARGIN.upright);
  if (!chosen) return 'which-way-up';
  const { blocks } = sheet.grid;
  const slipped = blocks.filter(([{ block }]) => chosen.fit.slipped.includes(block));
  // Blocks that touch hide each other's slips, so one large block's slip puts them all in doubt.
  if (slipped.some((block) => block.length >= 5)) return 'does-not-fit';
  const unsure = clear || chosen.fit.isNumberedOnTheLeft() ? slipped : blocks;
  return {
    layout: sheet.layout,
    pageIndex: 0,
    page: chosen.page,
    unsureBlocks: new Set(unsure.map(([{ block }]) => block)),
  };
}

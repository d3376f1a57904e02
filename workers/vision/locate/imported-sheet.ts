import type { SheetLayout } from '../../../src/domain/sheet/layout';
import { type Fit, fitOf } from '../bubbles/fit';
import { type Grid, gridOf } from '../bubbles/grid';
import { type PlacedPage, placePage } from '../bubbles/page';
import { boxOntoQuad, cornersOf, distance, type Quad, turned } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { clamp, mean } from '../numbers';
import type { Location } from './located';
import { markerOutlines } from './marker-outlines';
import { modelFromPicture } from './markers';
import { pageOutlines } from './outline';
import { referenceModel, referenceOutlines } from './reference';

const LEAST_QUALITY = 0.2;
const GOOD_MERIT = 0.55;
const MOST_GUESSES = 8;
/** By how much the right way up must beat every other: a photo is likelier upright than not. */
const MARGIN = { upright: 0.04, turned: 0.08, poorFit: 0.1 };

export interface ImportedSheet {
  layout: SheetLayout;
  grid: Grid;
  guessCorners(photo: Grey): Iterable<Quad>;
}

interface Trial {
  quarters: number;
  /** Whether the paper's outline, which the layout is measured from, runs along the picture's edge. */
  cutOff: boolean;
  page: PlacedPage;
  fit: Fit;
  /** How much the place looks like a grid of bubbles. */
  quality: number;
  /** For choosing among trials of one photo, where clutter tells more: some sheets have much of it anyway. */
  merit: number;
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
    const model = referenceModel(picture);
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

function trialOf(photo: Grey, { layout, grid }: ImportedSheet, corners: Quad, quarters: number): Trial {
  const page = placePage(photo, boxOntoQuad({ ...layout, x: 0, y: 0 }, turned(corners, quarters)), grid);
  const fit = fitOf(page.survey, page.snapped);
  const slippedShare = mean(grid.fields.map(({ block }) => Number(fit.slipped.includes(block))));
  const strayed = mean(
    page.snapped.map(({ shift }) => Math.hypot(shift.x / grid.cell.width, shift.y / grid.cell.height)),
  );
  const quality =
    fit.likeness + 0.25 * fit.bubbleness - 0.6 * fit.clutter - 0.15 * slippedShare - 0.1 * strayed;
  const atEdge = corners.filter(
    ({ x, y }) => Math.min(x, y, photo.width - x, photo.height - y) < photo.width / 150,
  );
  const cutOff = layout.locator.kind === 'outline' && atEdge.length > 1;
  return { quarters, cutOff, page, fit, quality, merit: quality - 1.3 * fit.clutter };
}

/** Every way up that could be right, the best first. */
function trialsOf(photo: Grey, sheet: ImportedSheet, corners: Quad): Trial[] {
  const { locator, width, height } = sheet.layout;
  if (locator.kind === 'reference') return [trialOf(photo, sheet, corners, 0)];
  const [a, b, c, d] = corners;
  const wide = distance(a, b) + distance(c, d) > distance(a, d) + distance(b, c);
  const first = wide === width > height ? 0 : 1;
  const trials = [first, first + 2].map((quarters) => trialOf(photo, sheet, corners, quarters));
  const best = Math.max(...trials.map(({ quality }) => quality));
  const lead = Math.abs(trials[0].merit - trials[1].merit);
  // A template's proportions are usually the paper's, but need not be.
  if (best < 0.3 || lead < (best < 0.75 ? 0.22 : 0.15)) {
    trials.push(...[1 - first, 3 - first].map((quarters) => trialOf(photo, sheet, corners, quarters)));
  }
  return trials.sort((x, y) => y.merit - x.merit);
}

/** The clearer the print, the better a fit must be: a guess that a shadow has bent can still half fit. */
const endsSearch = ({ merit, fit }: Trial): boolean =>
  merit > clamp(fit.bubbleness + 0.05, 0.2, 0.8) && fit.slipped.length === 0;

/** A few bubbles fit something by chance, the more so when they may lie any way up or the page may run out of the picture. */
function leastMerit({ quarters, cutOff, page }: Trial): number {
  const chance = 1 / Math.sqrt(page.grid.fields.flatMap(({ bubbles }) => bubbles).length);
  return Math.max(cutOff ? 0.6 : 0.12, quarters === 0 ? 1.2 * chance : 1.9 * chance + 0.05);
}

/** Nothing on these sheets says which way is up, or even that it is the right sheet: only the fit of the bubbles does. */
export function locateImportedSheet(photo: Grey, sheet: ImportedSheet): Location {
  let trials: Trial[] = [];
  let guesses = 0;
  for (const corners of sheet.guessCorners(photo)) {
    const next = trialsOf(photo, sheet, corners);
    if (trials.length === 0 || next[0].merit > trials[0].merit) trials = next;
    if (endsSearch(trials[0]) || ++guesses === MOST_GUESSES) break;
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

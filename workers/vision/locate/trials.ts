import type { SheetLayout } from '../../../src/domain/sheet/layout';
import { type Fit, fitOf } from '../bubbles/fit';
import { type Grid, partOf } from '../bubbles/grid';
import { type PlacedPage, placePage } from '../bubbles/page';
import { boxOntoQuad, distance, distanceToBorder, type Quad, turned } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { clamp, mean, shareOf } from '../numbers';

const GLANCE_ROWS = 10;

/** The layout laid on one guess at the page's corners, one way up. */
export interface Trial {
  quarters: number;
  /** Whether the paper's outline, which the layout is measured from, runs along the picture's edge. */
  cutOff: boolean;
  page: PlacedPage;
  fit: Fit;
  /** How much the place looks like a grid of bubbles. */
  quality: number;
  /** For choosing among trials of one photo, where clutter tells more: some sheets have much of it anyway. */
  merit: number;
  /** Good enough to end the search. */
  convincing: boolean;
}

function trialOf(photo: Grey, layout: SheetLayout, grid: Grid, corners: Quad, quarters: number): Trial {
  const page = placePage(photo, boxOntoQuad({ ...layout, x: 0, y: 0 }, turned(corners, quarters)), grid);
  const fit = fitOf(page.survey, page.snapped);
  const slippedShare = shareOf(grid.fields, ({ block }) => fit.slipped.includes(block));
  const strayed = mean(
    page.snapped.map(({ shift }) => Math.hypot(shift.x / grid.cell.width, shift.y / grid.cell.height)),
  );
  const quality =
    fit.likeness + 0.25 * fit.bubbleness - 0.6 * fit.clutter - 0.15 * slippedShare - 0.1 * strayed;
  const atEdge = corners.filter((corner) => distanceToBorder(corner, photo) < photo.width / 150);
  const cutOff = layout.locator.kind === 'outline' && atEdge.length > 1;
  const merit = quality - 1.3 * fit.clutter;
  // The clearer the print, the better a fit must be: an outline that a shadow has bent can still half fit.
  const enough = clamp(fit.bubbleness + 0.04, 0.15, layout.locator.kind === 'outline' ? 0.8 : 0.45);
  return { quarters, cutOff, page, fit, quality, merit, convincing: merit > enough && slippedShare < 0.03 };
}

const byMerit = (a: Trial, b: Trial): number => b.merit - a.merit;

/** Every way up that could be right, the best first. */
export function trialsOf(photo: Grey, layout: SheetLayout, grid: Grid, corners: Quad): Trial[] {
  const attempt = (part: Grid, ways: number[]): Trial[] =>
    ways.map((quarters) => trialOf(photo, layout, part, corners, quarters)).sort(byMerit);
  if (layout.locator.kind === 'reference') return attempt(grid, [0]);
  const [a, b, c, d] = corners;
  const wide = distance(a, b) + distance(c, d) > distance(a, d) + distance(b, c);
  // A template's proportions are usually the paper's, but need not be.
  const [likely, unlikely] =
    layout.locator.kind === 'picture' || wide === layout.width > layout.height
      ? [
          [0, 2],
          [1, 3],
        ]
      : [
          [1, 3],
          [0, 2],
        ];

  // On a large sheet a few rows are often enough to rule out the other way up.
  const [longest] = grid.blocks.toSorted((x, y) => y.length - x.length);
  const glances =
    grid.fields.length >= 3 * GLANCE_ROWS ? attempt(partOf(grid, longest.slice(0, GLANCE_ROWS)), likely) : [];
  const [first, second] = glances.length > 0 ? glances.map(({ quarters }) => quarters) : likely;
  const trials = attempt(grid, [first]);
  if (glances.length > 0 && glances[0].merit - glances[1].merit > 0.35 && trials[0].convincing) return trials;

  trials.push(...attempt(grid, [second]));
  const best = Math.max(...trials.map(({ quality }) => quality));
  const lead = Math.abs(trials[0].merit - trials[1].merit);
  if (best < (first % 2 === 0 ? 0.3 : 0.75) || lead < (best < 0.75 ? 0.22 : 0.15))
    trials.push(...attempt(grid, unlikely));
  return trials.sort(byMerit);
}

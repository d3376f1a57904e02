import type { Field, Point, Size } from '../../../src/domain/sheet/layout';
import { isInside } from '../geometry/placement';
import { clamp, groupBy, mean, meanOfEach, meanOfLargest, median, quantile } from '../numbers';
import { offsetsOfPrint } from './centre';
import type { Marking } from './decide';
import { lightOf } from './light';
import type { PlacedPage } from './page';
import {
  type Cutting,
  cutPatch,
  PALEST_PRINT,
  PATCH_AREA,
  PATCH_SIDE,
  type Patch,
  patchOf,
  thickened,
  weightedMean,
} from './patch';
import { centresOf } from './snap';

export interface Evidence extends Marking {
  centre: Point;
  /** The ink of the paler part of its middle, which a fill raises and a printed letter does not. */
  floor: number;
  /** How far blur has run its kind's print into the paper inside: 0 is crisp and 1 is one grey blob. */
  haze: number;
  inPicture: boolean;
}

export interface MeasuredField {
  field: Field;
  bubbles: Evidence[];
}

interface Cell extends Cutting {
  field: Field;
  value: string;
  centre: Point;
  size: Size;
  ink: number;
  floor: number;
}

/** An empty bubble, and where on it a mark can be told from print. */
interface Look {
  patch: Patch;
  thick: Patch;
  weights: Patch;
  printed: number[];
  /** How far strokes can be trusted: the edges of a printed letter look like them. */
  plainness: number;
  haze: number;
}

const FEWEST_FOR_A_LOOK = 12;
const FEWEST_FOR_A_LETTER = 4;
/** The heaviest letter adds less ink than this to the lightest. */
const HEAVIEST_LETTER = 0.11;
const CORNERS = [0, PATCH_SIDE - 2, PATCH_AREA - 2 * PATCH_SIDE, PATCH_AREA - PATCH_SIDE - 2];

const CENTRE = patchOf((x, y) => Number(Math.hypot(x, y) < 0.14));

function insideOf({ width, height }: Size, cell: Size): Patch {
  const [radiusX, radiusY] = [width / cell.width, height / cell.height].map((share) =>
    Math.min(0.6 * share, 0.41),
  );
  return patchOf((x, y) => clamp((1.08 - Math.hypot(x / radiusX, y / radiusY)) * 5, 0, 1));
}

function lighterOf(cells: Cell[], share: number): Cell[] {
  const limit = quantile(
    cells.map(({ ink }) => ink),
    share,
  );
  return cells.filter(({ ink }) => ink <= limit);
}

function lookOf(cells: Cell[], inside: Patch): Look {
  const patch = meanOfEach(cells.map((cell) => cell.patch));
  const paper = quantile(patch, 0.1);
  const darkest = quantile(patch, 0.97);
  const printed = [...patch.keys()].filter((index) => patch[index] > (paper + darkest) / 2);
  return {
    patch,
    thick: thickened(patch).map((ink) => ink + 0.15 * (ink - paper)),
    weights: inside.map((weight, index) => weight / (1 + (Math.max(0, patch[index] - paper) / 0.12) ** 2)),
    plainness: 1 - clamp(2 * (weightedMean(patch, CENTRE) - paper), 0, 0.4),
    haze:
      darkest - paper > PALEST_PRINT
        ? (quantile(
            patch.filter((_, index) => inside[index] === 1),
            0.2,
          ) -
            paper) /
          (darkest - paper)
        : 0,
    printed: darkest - paper > PALEST_PRINT ? printed : [],
  };
}

function centreCells(rows: Cell[][], cut: (cell: Cell) => void): void {
  const offsets = offsetsOfPrint(rows.map((row) => row.map(({ patch }) => patch))).flat();
  for (const [index, cell] of rows.flat().entries()) {
    const { x, y } = offsets[index];
    if (Math.hypot(x, y) < 0.025) continue;
    cell.centre = { x: cell.centre.x + x * cell.size.width, y: cell.centre.y + y * cell.size.height };
    cut(cell);
  }
}

function compare(
  { patch, blind, paper }: Cutting,
  look: Look,
  inside: Patch,
): Marking & Pick<Evidence, 'haze'> {
  // A smudge or a narrow shadow darkens the cell's corners too; a mark does not.
  const corners = CORNERS.map((at) =>
    mean([at, at + 1, at + PATCH_SIDE, at + PATCH_SIDE + 1].map((index) => patch[index] - look.patch[index])),
  );
  const ground = corners.sort((a, b) => a - b)[1];
  const excesses: number[] = [];
  for (let index = 0; index < PATCH_AREA; index++) {
    if (inside[index] > 0.3) excesses.push(patch[index] - look.thick[index] - ground);
  }
  let [seen, expected] = [0, 0];
  for (const index of blind.length > 0 ? look.printed.filter((at) => !blind.includes(at)) : look.printed) {
    seen += Math.min(patch[index] - Math.max(0, ground), 1.3 * look.patch[index]);
    expected += look.patch[index];
  }
  const weights = blind.length > 0 ? look.weights.slice() : look.weights;
  for (const index of blind) weights[index] *= 0.01;
  return {
    fill: weightedMean(patch, weights) - weightedMean(look.patch, weights) - ground,
    paper,
    haze: look.haze,
    hidden: blind.length > 0 ? 1 - mean(weights) / mean(look.weights) : 0,
    stroke: look.plainness * meanOfLargest(excesses, 1 / 6),
    print: expected > 0 ? seen / expected : undefined,
  };
}

/** With `lettered`, each option may have a letter or digit printed in it, and gets a look of its own. */
function looksFor(cells: Cell[], inside: Patch, lettered: boolean): Map<Cell, Look> {
  const lightest = lighterOf(cells, 0.35);
  const usualInk = median(lightest.map(({ ink }) => ink));
  const usualFloor = median(lightest.map(({ floor }) => floor));
  const plain = lookOf(lightest, inside);
  return new Map(
    groupBy(cells, ({ value }) => (lettered ? value : '')).flatMap((alike) => {
      const least = quantile(
        alike.map(({ ink }) => ink),
        0.15,
      );
      const empty = alike.filter(
        ({ ink, floor }) =>
          ink < Math.min(least + 0.04, usualInk + HEAVIEST_LETTER) && floor < usualFloor + 0.08,
      );
      const look = empty.length >= FEWEST_FOR_A_LETTER ? lookOf(empty, inside) : plain;
      return alike.map((cell) => [cell, look] as const);
    }),
  );
}

export function measureBubbles(
  { photo, place, grid, survey, snapped }: PlacedPage,
  lettered: boolean,
): MeasuredField[] {
  const inside = insideOf(grid.bubble, grid.cell);
  const middle = [
    ...insideOf({ width: 0.7 * grid.bubble.width, height: 0.7 * grid.bubble.height }, grid.cell).entries(),
  ].flatMap(([index, weight]) => (weight > 0.3 ? [index] : []));
  const centres = snapped.map(centresOf);
  const light = lightOf(survey, centres.flat());
  const cut = (cell: Cell): void => {
    Object.assign(cell, cutPatch(photo, place, light, cell.centre, cell.size));
    cell.ink = weightedMean(cell.patch, inside);
    cell.floor = quantile(
      middle.map((index) => cell.patch[index]),
      0.25,
    );
  };
  const rows = snapped.map(({ field }, row) => {
    const size = {
      width: (grid.cell.width * field.bubbleSize.width) / grid.bubble.width,
      height: (grid.cell.height * field.bubbleSize.height) / grid.bubble.height,
    };
    return field.bubbles.map(({ value }, index) => ({
      field,
      value,
      size,
      centre: centres[row][index],
      patch: inside,
      blind: [],
      paper: 0,
      ink: 0,
      floor: 0,
    }));
  });
  rows.flat().forEach(cut);

  // Digit grids are often drawn differently from the questions. Too few of a kind share the look of the rest.
  const kindOf = ([{ field }]: Cell[]): string =>
    lettered ? JSON.stringify([field.bubbleSize, /\d/.test(field.bubbles[0].value)]) : '';
  const kinds = groupBy(rows, kindOf).sort((a, b) => b.flat().length - a.flat().length);
  const rare = kinds.filter((kind, index) => index > 0 && kind.flat().length < FEWEST_FOR_A_LOOK);
  kinds[0].push(...rare.flat());
  const looks = new Map(
    kinds
      .filter((kind) => !rare.includes(kind))
      .flatMap((kind) => {
        centreCells(kind, cut);
        return [...looksFor(kind.flat(), inside, lettered)];
      }),
  );

  return snapped.map(({ field }, index) => ({
    field,
    bubbles: rows[index].map((cell) => ({
      centre: cell.centre,
      floor: cell.floor,
      inPicture: isInside(place(cell.centre), photo),
      ...compare(cell, looks.get(cell) as Look, inside),
    })),
  }));
}

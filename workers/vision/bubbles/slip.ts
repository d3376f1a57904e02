import type { Point } from '../../../src/domain/sheet/layout';
import { evenlySpread, mean } from '../numbers';
import { CELL_PIXELS } from './survey';

/** In likeness. */
const CLEAR_GAIN = 0.3;
const BUBBLES_A_LINE = 8;

interface Print {
  likenessAt(point: Point): number;
  /** Layout units for each pixel of the survey. */
  step: Point;
  /** Of every block. */
  centres: Point[];
}

/** A template's gaps are seldom exact, so each bubble may be up to `reach` pixels aside. */
function likenessOfLine(line: Point[], reach: number, { likenessAt, step }: Print): number {
  const bests = evenlySpread(line, BUBBLES_A_LINE).map(({ x, y }) => {
    let best = -1;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        best = Math.max(best, likenessAt({ x: x + across * step.x, y: y + down * step.y }));
      }
    }
    return best;
  });
  return mean(bests);
}

/** The line before the first. Blocks that touch slip together, so this looks past them all. */
function lineBeyond(lines: Point[][], { centres, step }: Print): Point[] {
  const [first, last] = [lines[0][0], lines[lines.length - 1][0]];
  const [gapX, gapY] = [first.x - last.x, first.y - last.y].map((length) => length / (lines.length - 1));
  const isBubble = ({ x, y }: Point): boolean =>
    centres.some(
      (centre) =>
        Math.max(Math.abs(centre.x - x) / step.x, Math.abs(centre.y - y) / step.y) < CELL_PIXELS / 2,
    );
  let line = lines[0];
  for (let moves = 0; moves < centres.length && isBubble(line[0]); moves++) {
    line = line.map(({ x, y }) => ({ x: x + gapX, y: y + gapY }));
  }
  return line;
}

/** A regular grid also fits one step along, but for its last line, which then falls off the print. */
export function hasSlipped(rows: Point[][], print: Print): boolean {
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  return [rows, rows.toReversed(), columns, columns.toReversed()]
    .filter((lines) => lines.length > 1 && lines[0].length > 1)
    .some((lines) => {
      const [inner, last] = [lines[(lines.length - 1) >> 1], lines[lines.length - 1]];
      if (likenessOfLine(last, 0, print) > likenessOfLine(inner, 0, print) - CLEAR_GAIN / 3) return false;
      const atEnd = likenessOfLine(last, 2, print);
      if (atEnd > 1 - CLEAR_GAIN) return false;
      return (
        likenessOfLine(lineBeyond(lines, print), 3, print) - atEnd > CLEAR_GAIN ||
        likenessOfLine(inner, 2, print) - atEnd > 2 * CLEAR_GAIN
      );
    });
}

import type { Box, SheetLayout, WritingBox } from '../../../src/domain/sheet/layout';
import { type Shape, sheetShapes } from '../../../src/domain/sheet/shapes';

/** The captions' language is not known here, so each is taken to fill the room that it may. */
const LONG = 'm'.repeat(100);
const WORDING = {
  title: LONG,
  captions: { name: LONG, number: LONG, version: LONG, continued: LONG, instructions: LONG },
};
const LETTER_WIDTH = 0.7;

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The distance between the nearest points of two boxes: 0 where they meet. */
export const gapBetween = (a: Box, b: Box): number =>
  Math.hypot(
    Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width),
    Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height),
  );

export const contains = (outer: Box, { x, y, width, height }: Box): boolean =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

function extentOfShape(shape: Shape): Box {
  if (shape.kind === 'rect') return shape;
  if (shape.kind === 'circle')
    return grown({ ...shape, width: 0, height: 0 }, shape.radius + (shape.stroke ?? 0) / 2);
  const { x, y, size, text, align, maxWidth = Infinity } = shape;
  const width = Math.min(maxWidth, Math.max(1.5, text.length) * LETTER_WIDTH * size);
  return {
    x: x - width * { left: 0, centre: 0.5, right: 1 }[align],
    y: y - 0.5 * size,
    width,
    height: 1.1 * size,
  };
}

export interface Surroundings {
  /** Print and other boxes, in which nothing is this box's writing. */
  outside: Box[];
  captions: Box[];
  /** Other places where the pupil writes. */
  neighbours: Box[];
}

export function surroundingsOf(layout: SheetLayout, pageIndex: number, box: WritingBox): Surroundings {
  const shapes = sheetShapes(layout, pageIndex, WORDING);
  const isWithin = (shape: Shape): boolean => contains(grown(box, 0.5), extentOfShape(shape));
  return {
    outside: shapes.filter((shape) => !isWithin(shape)).map(extentOfShape),
    captions: shapes.filter((shape) => shape.kind === 'text' && isWithin(shape)).map(extentOfShape),
    neighbours: layout.pages[pageIndex].writingBoxes.filter((other) => other !== box),
  };
}

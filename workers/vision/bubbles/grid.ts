import { BUBBLE, COLUMN_PITCH, ROW_PITCH } from '../../../src/domain/sheet/blocks';
import { boundsOf } from '../../../src/domain/sheet/bounds';
import type { Box, Field, Point, Size } from '../../../src/domain/sheet/layout';
import { groupBy, median } from '../numbers';

/** What the reader needs to know of a page's bubbles, whatever the layout's units. */
export interface Grid {
  fields: Field[];
  blocks: Field[][];
  /** The space that belongs to one bubble: up to its neighbours, or twice its size where they are further. */
  cell: Size;
  /** The usual bubble. */
  bubble: Size;
  area: Box;
}

const blocksOf = (fields: Field[]): Field[][] => groupBy(fields, ({ block }) => block);

function pitchOf(blocks: Field[][], axis: keyof Point, least: number): number {
  const steps = blocks.flatMap((block) => {
    const [first, second] = block;
    const neighbours = [first.bubbles[1], second?.bubbles[0]].filter((bubble) => bubble !== undefined);
    const step = Math.max(0, ...neighbours.map((bubble) => Math.abs(bubble[axis] - first.bubbles[0][axis])));
    return step > least ? block.map(() => step) : [];
  });
  return steps.length > 0 ? median(steps) : Infinity;
}

/** Some of the fields, at the scale of the whole page. */
export function partOf({ cell, bubble }: Pick<Grid, 'cell' | 'bubble'>, fields: Field[]): Grid {
  // Room to snap, and to look one line past each block.
  const area = boundsOf(
    fields.flatMap(({ bubbles }) => bubbles),
    2.5 * cell.width,
    2.5 * cell.height,
  );
  return { fields, blocks: blocksOf(fields), cell, bubble, area };
}

export function gridOf(fields: Field[]): Grid {
  const blocks = blocksOf(fields);
  const width = median(fields.map(({ bubbleSize }) => bubbleSize.width));
  const height = median(fields.map(({ bubbleSize }) => bubbleSize.height));
  const pitch = { width: pitchOf(blocks, 'x', width / 2), height: pitchOf(blocks, 'y', height / 2) };
  const cell = { width: Math.min(pitch.width, 2.1 * width), height: Math.min(pitch.height, 2.1 * height) };
  return partOf({ cell, bubble: { width, height } }, fields);
}

/** For a page that has only writing boxes, whose photo is still judged by what the survey sees of `area`. */
export function emptyGrid(area: Box): Grid {
  return { fields: [], blocks: [], cell: { width: COLUMN_PITCH, height: ROW_PITCH }, bubble: BUBBLE, area };
}

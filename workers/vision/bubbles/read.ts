import type { FieldReading, RefusalCause } from '../../../src/domain/sheet/reading';
import type { Located } from '../locate/located';
import { groupBy, mean, quantile } from '../numbers';
import { decide } from './decide';
import { type Evidence, type MeasuredField, measureBubbles } from './measure';

const LEAST_PRINT = 0.4;
const MOST_UNSEEN_FIELDS = 0.2;
/** Even heavy letters leave paper showing. Above this, the lightest bubbles may all be filled. */
const DARKEST_EMPTY_FLOOR = 0.25;

const rounded = (value: number): number => Math.round(value * 10) / 10;

/** Covered, torn off, in glare, or not where the layout has it. */
const isUnseen = ({ print = 1 }: Evidence): boolean => print < LEAST_PRINT;

/** A block may be hidden whole, as by a label over the pupil number. Gaps within blocks mean a bad fit. */
function isMisplaced(fields: MeasuredField[]): boolean {
  const blocks = groupBy(fields, ({ field }) => field.block).map((block) =>
    block.map(({ bubbles }) => Number(bubbles.some(isUnseen))),
  );
  return (
    mean(blocks.flat()) > 0.5 || mean(blocks.filter((block) => block.includes(0)).flat()) > MOST_UNSEEN_FIELDS
  );
}

export function readBubbles({
  page,
  layout,
  unsureBlocks,
}: Located): Record<string, FieldReading> | RefusalCause {
  const fields = measureBubbles(page, layout.locator.kind !== 'chalkmark');
  const bubbles = fields.flatMap((field) => field.bubbles);
  if (bubbles.some(({ inPicture }) => !inPicture)) return 'part-missing';
  if (isMisplaced(fields)) return 'does-not-fit';
  const noneEmpty =
    quantile(
      bubbles.map(({ floor }) => floor),
      0.2,
    ) > DARKEST_EMPTY_FLOOR;
  const decisions = decide(fields.map((field) => field.bubbles));
  return Object.fromEntries(
    fields.map(({ field, bubbles: own }, index) => {
      const { marked, doubtful } = decisions[index];
      const shiftAlong = (axis: 'x' | 'y'): number =>
        rounded(mean(own.map(({ centre }, at) => centre[axis] - field.bubbles[at][axis])));
      const reading: FieldReading = {
        marked: field.bubbles.filter((_, at) => marked[at]).map(({ value }) => value),
        doubtful: doubtful || noneEmpty || unsureBlocks.has(field.block) || own.some(isUnseen),
        shift: { x: shiftAlong('x'), y: shiftAlong('y') },
      };
      return [field.name, reading];
    }),
  );
}

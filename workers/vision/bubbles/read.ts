import type { Field } from '../../../src/domain/sheet/layout';
import type { FieldReading, RefusalCause } from '../../../src/domain/sheet/reading';
import type { Located } from '../locate/located';
import { groupBy, mean, median, quantile, shareOf } from '../numbers';
import { type Decision, decide } from './decide';
import { type Evidence, type MeasuredField, measureBubbles } from './measure';

const LEAST_PRINT = 0.4;
const MOST_UNSEEN_FIELDS = 0.2;
/** Even heavy letters leave paper showing. Above this, the lightest bubbles may all be filled. */
const DARKEST_EMPTY_FLOOR = 0.25;
/** Past the first, a thin tick may have melted away. Past the second, so may a pencil fill. */
const HAZE = { hidesTicks: 0.26, unreadable: 0.62 };

/** Covered, torn off, in glare, or not where the layout has it. */
const isUnseen = ({ print = 1 }: Evidence): boolean => print < LEAST_PRINT;

/** A block may be hidden whole, as by a label over the pupil number. Gaps within blocks mean a bad fit. */
function isMisplaced(fields: MeasuredField[], anchored: boolean): boolean {
  const hasGap = ({ bubbles }: MeasuredField): boolean => bubbles.some(isUnseen);
  const inView = groupBy(fields, ({ field }) => field.block).filter((block) => !block.every(hasGap));
  // With no anchors to count rows from, a block that ends on bare paper may be whole rows off.
  const overruns = (block: MeasuredField[]): boolean =>
    block.length >= 5 && [block[0], block[block.length - 1]].some(({ bubbles }) => bubbles.every(isUnseen));
  if (!anchored && inView.some(overruns)) return true;
  return shareOf(fields, hasGap) > 0.5 || shareOf(inView.flat(), hasGap) > MOST_UNSEEN_FIELDS;
}

/** With no outlines to be seen, only the marks show that this is the sheet: there must be some, and mostly one to a row. */
function looksAnswered(decisions: Decision[]): boolean {
  const counts = decisions.map(({ marked }) => marked.filter(Boolean).length).filter((count) => count > 0);
  return counts.length >= 0.25 * decisions.length && shareOf(counts, (count) => count === 1) > 0.7;
}

function shiftOf({ bubbles }: Field, found: Evidence[], axis: 'x' | 'y'): number {
  return Math.round(10 * mean(found.map(({ centre }, index) => centre[axis] - bubbles[index][axis]))) / 10;
}

export function readBubbles({
  page,
  layout,
  unsureBlocks,
}: Located): Record<string, FieldReading> | RefusalCause {
  if (page.grid.fields.length === 0) return {};
  const ours = layout.locator.kind === 'chalkmark';
  const fields = measureBubbles(page, !ours);
  const all = fields.flatMap(({ bubbles }) => bubbles);
  if (all.some(({ inPicture }) => !inPicture)) return 'part-missing';
  const noneEmpty =
    quantile(
      all.map(({ floor }) => floor),
      0.2,
    ) > DARKEST_EMPTY_FLOOR;
  const haze = median(all.map((bubble) => bubble.haze));
  if (haze > HAZE.unreadable && !(noneEmpty && haze > 0.9)) return 'blurred';
  const decisions = decide(fields.map(({ bubbles }) => bubbles));
  const outlined = shareOf(all, ({ print }) => print !== undefined) > 0.5;
  if (isMisplaced(fields, ours) || !(outlined || looksAnswered(decisions))) return 'does-not-fit';

  return Object.fromEntries(
    fields.map(({ field, bubbles }, index): [string, FieldReading] => {
      const marked = field.bubbles.filter((_, at) => decisions[index].marked[at]).map(({ value }) => value);
      const unclear = noneEmpty || bubbles.some(isUnseen) || (haze > HAZE.hidesTicks && marked.length !== 1);
      const doubtful = decisions[index].doubtful || unsureBlocks.has(field.block) || unclear;
      return [
        field.name,
        { marked, doubtful, shift: { x: shiftOf(field, bubbles, 'x'), y: shiftOf(field, bubbles, 'y') } },
      ];
    }),
  );
}

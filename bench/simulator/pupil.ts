import type { Field, LayoutPage } from '../../src/domain/sheet/layout';
import type { Condition } from './conditions';
import type { Random } from './random';

/** An `erased` bubble is not marked. A `faint` one is, but so lightly that a person would hesitate. */
export type MarkKind = 'fill' | 'tick' | 'cross' | 'overspill' | 'partial' | 'erased' | 'faint';

export interface Mark {
  value: string;
  kind: MarkKind;
}

/** By field name. Text such as `AC` marks those bubbles in the pupil's usual way; a field left out stays blank. */
export type Fill = Record<string, string | Mark[]>;

const HABIT_MARKS: [Condition, MarkKind, share: number][] = [
  ['ticks', 'tick', 0.95],
  ['crosses', 'cross', 0.95],
  ['overspill', 'overspill', 0.7],
  ['partial fills', 'partial', 0.5],
];

export function randomFill({ fields }: LayoutPage, conditions: Condition[], random: Random): Fill {
  if (conditions.includes('blank sheet')) return {};
  const answer = ({ name, bubbles }: Field): string => {
    const { value } = random.pick(bubbles);
    if (!name.startsWith('q')) return value;
    if (conditions.includes("all A's")) return bubbles[0].value;
    if (conditions.includes('blank rows') && random.chance(0.2)) return '';
    return conditions.includes('double marks') && random.chance(0.2)
      ? value + random.pick(bubbles).value
      : value;
  };
  return Object.fromEntries(fields.map((field) => [field.name, answer(field)]));
}

/** The marks in each field, in the layout's order. */
export function planMarks(
  page: LayoutPage,
  fill: Fill,
  conditions: Condition[],
  random: Random,
): Record<string, Mark[]> {
  const [, habit = 'fill', share = 0] = HABIT_MARKS.find(([name]) => conditions.includes(name)) ?? [];
  const erases = conditions.includes('erasures') && !conditions.includes('blank sheet');
  const marksIn = ({ name, bubbles }: Field): Mark[] => {
    const wanted = fill[name] ?? '';
    const erased = erases && random.chance(0.15) ? random.pick(bubbles).value : undefined;
    return bubbles.flatMap(({ value }): Mark[] => {
      if (typeof wanted !== 'string') return wanted.filter((mark) => mark.value === value);
      if (wanted.includes(value)) return [{ value, kind: random.chance(share) ? habit : 'fill' }];
      return value === erased ? [{ value, kind: 'erased' }] : [];
    });
  };
  return Object.fromEntries(page.fields.map((field) => [field.name, marksIn(field)]));
}

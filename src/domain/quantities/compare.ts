import { isBare, type Quantity } from './quantity';
import type { Difference } from './reasons';
import { tidy } from './scan';
import type { Meaning } from './units/read';
import { convert, type Unit } from './units/unit';

export const meaningsOf = ({ unit, others }: Quantity): Meaning[] => [{ unit, isGuess: false }, ...others];

/** Schools take 0 °C as 273 K. */
const SCHOOL_ZERO = 0.15;

/** What a value can come to in another unit of its dimension. */
export function valuesIn(value: number, from: Unit, to: Unit): number[] {
  const exact = convert(value, from, to);
  const scales = `${from.symbol} ${to.symbol}`;
  if (scales === 'K °C') return [exact, tidy(exact + SCHOOL_ZERO)];
  return scales === '°C K' ? [exact, tidy(exact - SCHOOL_ZERO)] : [exact];
}

const NOISE = 1e-9;
/** What rounding in an earlier step leaves in a result. */
const CARRIED_ROUNDING = 5e-4;
/** Rounding moves a value by less than this share of it. Less where only trailing zeros suggest rounding. */
const MOST_ROUNDING = 0.025;
const MOST_ROUNDING_TO_ZEROS = 0.0099;

function isRoundingOf(
  { value, step }: Pick<Quantity, 'value' | 'step'>,
  exact: number,
  isCount: boolean,
): boolean {
  const [gap, size] = [Math.abs(value - exact), Math.min(Math.abs(value), Math.abs(exact))];
  if (gap <= (Number.isInteger(value) ? NOISE : CARRIED_ROUNDING) * size) return true;
  if (gap <= (step / 2) * (1 + NOISE) && gap <= MOST_ROUNDING * size) return true;
  const zeros = 10 ** (/0*$/.exec(String(value))?.[0].length ?? 0);
  return !isCount && Number.isInteger(value) && gap <= zeros / 2 && gap <= MOST_ROUNDING_TO_ZEROS * size;
}

/** Whether the two are one amount, but for unit and rounding. Counts and years are never rounded. */
export function isSameAmount(a: Quantity, b: Quantity): boolean {
  const isCount = [a, b].every((each) => isBare(each) && Number.isInteger(each.value) && each.value < 1e4);
  const rounds = (rounded: Quantity, to: Unit, exact: Quantity, from: Unit): boolean =>
    valuesIn(exact.value, from, to).some((value) => isRoundingOf(rounded, value, isCount));
  return meaningsOf(a).some(({ unit: first }) =>
    meaningsOf(b).some(
      ({ unit: second }) =>
        first.si === second.si && (rounds(a, first, b, second) || rounds(b, second, a, first)),
    ),
  );
}

/** Whether it is copied from the question. 0.75 is no copy of 3/4, nor 2000 m of 2 km. */
export function isRepeated(quantity: Quantity, given: Quantity[]): boolean {
  return given.some(
    ({ value, unit, step }) =>
      value === quantity.value &&
      (isBare(quantity) || unit.symbol === quantity.unit.symbol) &&
      (step === 0) === (quantity.step === 0),
  );
}

export const withoutUnit = (quantity: Quantity, like: Quantity): Quantity => ({
  ...quantity,
  unit: like.unit,
  others: [],
});

/** The meanings of the two that have one dimension, if any do. */
export function commonUnits(a: Quantity, b: Quantity): [Unit, Unit] | undefined {
  for (const { unit: first } of meaningsOf(a)) {
    const second = meaningsOf(b).find(({ unit }) => unit.si === first.si);
    if (second) return [first, second.unit];
  }
  return undefined;
}

export function differenceOf(wrote: Quantity, expected: Quantity): Difference {
  const units = commonUnits(wrote, expected);
  const hasTheNumber = isSameAmount(withoutUnit(wrote, expected), expected);
  if (!units && !isBare(wrote)) return { kind: hasTheNumber ? 'wrong-unit' : 'other-dimension' };
  if (isBare(wrote) && hasTheNumber) return { kind: 'no-unit' };
  const value = units && !isBare(wrote) ? convert(wrote.value, ...units) : wrote.value;
  const ratio = value / expected.value;
  if (Math.abs(ratio + 1) < 0.01) return { kind: 'sign' };
  const kind = value < expected.value ? 'too-small' : 'too-large';
  const times = Math.max(ratio, 1 / ratio);
  const round = times > 20 ? Number(times.toPrecision(2)) : Math.round(times);
  // One temperature is no multiple of another.
  const isMultiple = value > 0 && round >= 2 && Math.abs(times / round - 1) < 0.005 && !units?.[1].offset;
  return isMultiple ? { kind, times: round } : { kind };
}

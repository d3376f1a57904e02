import type { DecimalMark } from '../notation';
import { matchAt } from '../scan';

export interface Value {
  value: number;
  /** The place value of the last digit written. 0 for what is exact, such as a fraction. */
  step: number;
  end: number;
}

function spellings(group: string, mark: string): RegExp[] {
  const decimals = `(?:${mark}(\\d+))?(?!\\d|${group}\\d)`;
  return [
    new RegExp(`([1-9]\\d{0,2}(?:${group}\\d{3}){1,12})${decimals}`, 'y'),
    // Lakhs and crores.
    new RegExp(`([1-9]\\d?(?:${group}\\d{2}){1,12}${group}\\d{3})${decimals}`, 'y'),
  ];
}

const COMMA_GROUPS = spellings(',', '[.·٫]');
const POINT_GROUPS = spellings('\\.', ',');
const OTHER_GROUPS =
  /([1-9]\d{0,2}(?:(?: \d{2}){1,12} \d{3}|(?:[ '٬،]\d{3}){1,12}))(?![\d/])(?:[.,٫](\d+))?/y;
const DECIMALS = '(\\d{3}(?: \\d{3}){0,12}(?: \\d{1,3})(?![\\d.,/]\\d)|\\d+)';
// A raised dot is a decimal point, but multiplies in 3·10⁸. In 1,2,3 the commas make a list.
const UNGROUPED = new RegExp(
  `(\\d+)(?:(?:[.٫]|·(?!10(?:[⁻⁰¹²³⁴-⁹^]|[-−–]\\d))|(?<!\\d,\\d+)[,،](?!\\d+[,.]\\d(?!0[⁻⁰¹²³⁴-⁹^])))${DECIMALS})?|()[.,٫](\\d+)`,
  'y',
);
const TWO_WAYS = /^\d+[.,]\d{3}$/;

/** Digits with their separators. Only a spelling that can be read two ways is left to `decimal`. */
export function readNumeral(text: string, at: number, decimal: DecimalMark): Value | null {
  const mark = decimal === 'comma' ? ',' : '.';
  const grouped = [...COMMA_GROUPS, ...POINT_GROUPS, OTHER_GROUPS]
    .map((pattern) => matchAt(pattern, text, at))
    .find((found) => found && !(TWO_WAYS.test(found[0]) && found[0].includes(mark)));
  const found = grouped ?? matchAt(UNGROUPED, text, at);
  if (!found) return null;
  const [whole, decimals] = [found[1], found[2] ?? found[4]].map((part) => part?.replace(/\D/g, '') ?? '');
  return {
    value: Number(`${whole || 0}.${decimals}`),
    step: 10 ** -decimals.length,
    end: at + found[0].length,
  };
}

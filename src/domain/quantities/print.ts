import type { Notation } from './notation';
import { RAISED } from './scan';

const raised = (power: string): string => power.replace(/./g, (sign) => RAISED[Number(sign)] ?? '⁻');

/** "kg/m^3" as "kg/m³". */
export const unitText = (symbol: string): string => symbol.replace(/\^(-?\d+)/g, (_, power) => raised(power));

/** With no separators of thousands, so that it cannot be read two ways. */
export function numberText(value: number, { decimal }: Notation): string {
  const rounded = Number(value.toPrecision(10));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e7);
  const text = isPlain
    ? String(rounded)
    : rounded.toExponential().replace(/e\+?(.+)/, (_, power) => ` × 10${raised(power)}`);
  return text.replace('-', '−').replace('.', decimal === 'comma' ? ',' : '.');
}

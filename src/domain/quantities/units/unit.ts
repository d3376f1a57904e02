// A unit's size and dimension, as the units library has them.

import { tidy } from '../scan';
import { createUnits } from './library';

export interface Unit {
  /** One spelling for all that mean the same, such as `km/h`. Empty for a bare number. */
  symbol: string;
  /** The value in SI is `value * factor + offset`. */
  factor: number;
  offset: number;
  /** In base units, such as `kg m^-3`. Units of one dimension have the same. */
  si: string;
}

export interface Term {
  symbol: string;
  power: number;
}

export const NO_UNIT: Unit = { symbol: '', factor: 1, offset: 0, si: '' };

const CURRENCIES = ['USD', 'EUR', 'GBP', 'INR', 'JPY', 'NGN', 'KES'];
const BASE_UNITS = ['kg', 'm', 's', 'A', 'K', 'cd', 'mol', 'rad', 'bit', ...CURRENCIES, 'dB'];

const ADDED_UNITS: Record<string, string> = {
  cal: '4.184 J',
  molar: '1 mol/L',
  Bq: '1 s^-1',
  Gy: '1 J/kg',
  Sv: '1 J/kg',
  Da: '1.66053906892e-27 kg',
  AU: '149597870700 m',
  ly: '9460730472580800 m',
  pc: '3.0856775814913673e16 m',
  nmi: '1852 m',
  cmHg: '10 mmHg',
  inHg: '25.4 mmHg',
  knot: '1852 m/h',
  annum: '1 year',
  quintal: '100 kg',
  gf: '0.001 kgf',
  lm: '1 cd',
  lx: '1 cd/m^2',
  gauss: '1e-4 T',
  imperialgal: '4.54609 L',
  imperialpt: '0.56826125 L',
  longton: '2240 lb',
  cent: '0.01 USD',
  penny: '0.01 GBP',
  paisa: '0.01 INR',
};

const RATIOS: Record<string, number> = { '%': 1e-2, '‰': 1e-3, ppm: 1e-6, ppb: 1e-9, '100': 100 };
const LIBRARY_NAMES: [RegExp, string][] = [
  [/^°([CFR])$/, 'deg$1'],
  [/^°$/, 'deg'],
  [/Ω$/, 'ohm'],
  [/^Å$/, 'angstrom'],
  [/^(.?)M$/, '$1molar'],
  [/^([kMG])yr$/, '$1annum'],
  [/^(.?)bit$/, '$1b'],
  [/^rev$/, 'cycle'],
  [/^tsp$/, 'teaspoon'],
  [/^tbsp$/, 'tablespoon'],
  [/^st$/, 'stone'],
  [/^ha$/, 'hectare'],
  [/^µ/, 'u'],
  [/ /, ''],
];

let library: ReturnType<typeof createUnits> | undefined;

function withAddedUnits(units: ReturnType<typeof createUnits>): typeof units {
  const bases = [...CURRENCIES, 'decibel'].map((name) => [name, {}]);
  const added = Object.entries(ADDED_UNITS).map(([name, definition]) => [
    name,
    { definition, prefixes: 'short' },
  ]);
  units.createUnit(Object.fromEntries([...bases, ...added]), { override: true });
  return units;
}

const libraryName = (symbol: string): string =>
  symbol === 'dB' ? 'decibel' : LIBRARY_NAMES.reduce((name, [from, to]) => name.replace(from, to), symbol);

const raised = ({ symbol, power }: Term): string => (power === 1 ? symbol : `${symbol}^${power}`);

function symbolOf(terms: Term[]): string {
  const above = terms.filter(({ power }) => power > 0).map(raised);
  const below = terms.filter(({ power }) => power < 0).map((term) => raised({ ...term, power: -term.power }));
  if (above.length === 0 || below.length === 0) return terms.map(raised).join(' ');
  return `${above.join(' ')}/${below.length > 1 ? `(${below.join(' ')})` : below[0]}`;
}

function measure(terms: Term[]): Omit<Unit, 'symbol'> {
  const ratio = terms.reduce((product, { symbol, power }) => product * (RATIOS[symbol] ?? 1) ** power, 1);
  const named = terms.filter(({ symbol }) => !(symbol in RATIOS));
  if (named.length === 0) return { ...NO_UNIT, factor: ratio };
  library ??= withAddedUnits(createUnits());
  const name = named.map(({ symbol, power }) => raised({ symbol: libraryName(symbol), power })).join(' ');
  const { value, dimensions } = new library(1, name);
  return {
    factor: ratio * value,
    // Inside a compound unit a degree is a difference.
    offset: /^deg[CF]$/.test(name) ? Number(new library(0, name).toNumber('K')) : 0,
    si: dimensions.flatMap((power, at) => (power ? raised({ symbol: BASE_UNITS[at], power }) : [])).join(' '),
  };
}

const known = new Map<string, Unit>();

export function unitOf(terms: Term[]): Unit {
  const symbol = symbolOf(terms);
  const unit = known.get(symbol) ?? { ...measure(terms), symbol };
  known.set(symbol, unit);
  return unit;
}

export const toSi = (value: number, { factor, offset }: Unit): number => tidy(value * factor + offset);

export function convert(value: number, from: Unit, to: Unit): number {
  if (from.symbol === to.symbol) return value;
  const converted = (value * from.factor + (from.offset - to.offset)) / to.factor;
  // Subtracting offsets leaves noise that is large beside a result near zero.
  return tidy(from.offset || to.offset ? Number(converted.toFixed(10)) : converted);
}

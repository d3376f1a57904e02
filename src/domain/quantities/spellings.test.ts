import fc from 'fast-check';
import { expect, it } from 'vitest';
import { judge } from './judge';
import { type Key, readKey } from './key';
import { findQuantities } from './quantity';
import { unitByName, unitBySymbol } from './units/lexicon';
import { METRIC_NAMES, NAMES, SYMBOLS } from './units/spellings';
import { unitOf } from './units/unit';

type Written = [spellings: string, factor: number, offset?: number];

/** Sizes from the units' definitions, apart from the library's. The first spelling of each dimension is SI. */
const DIMENSIONS: Written[][] = [
  [
    ['m|metres|meters', 1],
    ['km|KM|Km|kilometres|kms', 1e3],
    ['cm|CM|centimeters', 1e-2],
    ['mm|millimetres', 1e-3],
    ['µm|μm|um|microns', 1e-6],
    ['inches', 0.0254],
    ['ft|feet', 0.3048],
    ['miles', 1609.344],
    ['yards|yd', 0.9144],
  ],
  [
    ['kg|Kg|KG|kilograms|kilos', 1],
    ['g|grams|gm', 1e-3],
    ['mg|milligrams', 1e-6],
    ['tonnes', 1e3],
    ['lb|lbs|pounds', 0.45359237],
    ['oz|ounces', 0.028349523125],
  ],
  [
    ['s|sec|seconds', 1],
    ['ms|milliseconds', 1e-3],
    ['min|mins|minutes', 60],
    ['h|hrs|hours', 3600],
    ['days', 86400],
  ],
  [
    ['m^2|m²|m2|square metres|sq m', 1],
    ['cm²|cm2|sq. cm|centimetres squared', 1e-4],
    ['ha|hectares', 1e4],
    ['km²', 1e6],
  ],
  [
    ['m^3|m³|cubic metres', 1],
    ['L|l|litres|dm³|dm3', 1e-3],
    ['mL|ml|cm³|cc|cm^3', 1e-6],
  ],
  [
    ['m/s|m s⁻¹|ms-1|m s^-1|metres per second', 1],
    ['km/h|kmph|km/hr|km h⁻¹|kilometres per hour', 1 / 3.6],
    ['mph|miles per hour', 0.44704],
  ],
  [
    ['m/s^2|m/s²|m s-2|ms⁻²|metres per second squared|N/kg', 1],
    ['cm/s²', 1e-2],
    ['ft/s2', 0.3048],
  ],
  [
    ['kg/m^3|kg m⁻³|kg/m3|g/L|kilograms per cubic metre', 1],
    ['g/cm³|g cm⁻³|g/mL|kg/L|g cm-3', 1e3],
    ['kg cm⁻³', 1e6],
  ],
  [
    ['N|newtons|kg m/s²|kg·m·s⁻²', 1],
    ['kN|KN|kilonewtons', 1e3],
    ['lbf', 4.4482216152605],
  ],
  [
    ['J|joules|N·m|Nm|N m', 1],
    ['kJ|KJ|kilojoules', 1e3],
    ['MJ', 1e6],
    ['mJ', 1e-3],
    ['kWh|kW h|kwh', 3.6e6],
    ['cal|calories', 4.184],
    ['eV', 1.602176634e-19],
  ],
  [
    ['W|watts|J/s', 1],
    ['kW|KW|kilowatts', 1e3],
    ['mW|milliwatts', 1e-3],
    ['MW|megawatts', 1e6],
  ],
  [
    ['Pa|pascals|N/m²|N m-2', 1],
    ['kPa|KPa', 1e3],
    ['atm', 101325],
    ['bar', 1e5],
    ['psi', 6894.757293],
  ],
  [
    ['J/(kg K)|J kg⁻¹ K⁻¹|J/kg/K|J/kg°C', 1],
    ['J/(g K)|kJ/(kg·K)|J/g °C', 1e3],
  ],
  [
    ['mol/m^3|mmol/L', 1],
    ['mol dm-3|mol/dm³|mol/L|moles per litre', 1e3],
  ],
  [
    ['V|volts|J/C', 1],
    ['mV', 1e-3],
    ['kV', 1e3],
  ],
  [
    ['A|amps|amperes', 1],
    ['mA|milliamps', 1e-3],
  ],
  [
    ['Ω|ohms|Ω', 1],
    ['kΩ|kilohms', 1e3],
  ],
  [
    ['K|kelvin', 1],
    ['°C|ºC|degrees Celsius|deg C|℃', 1, 273.15],
    ['°F|degrees Fahrenheit', 5 / 9, 459.67 * (5 / 9)],
  ],
];

const inScript = (zero: number) => (text: string) =>
  text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
const raised = (power: number): string =>
  String(power).replace(/./g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻');
const inLocale = (value: number, locale: string): string =>
  value.toLocaleString(locale, { maximumSignificantDigits: 6 });

function scientific(value: number, write: (digits: string, power: number) => string): string {
  const [digits, power] = value.toExponential(5).split('e');
  return write(digits, Number(power));
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = '. . twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

function wholeInWords(whole: number): string {
  const [size, name] =
    (
      [
        [1e9, 'billion'],
        [1e6, 'million'],
        [1e3, 'thousand'],
        [100, 'hundred'],
      ] as const
    ).find(([each]) => whole >= each) ?? [];
  if (!size)
    return SMALL[whole] ?? TENS[Math.floor(whole / 10)] + (whole % 10 ? `-${SMALL[whole % 10]}` : '');
  const rest = whole % size;
  return `${wholeInWords(Math.floor(whole / size))} ${name}${rest ? `${rest < 100 ? ' and' : ''} ${wholeInWords(rest)}` : ''}`;
}

function inWords(value: number): string {
  const [whole, decimals] = inLocale(value, 'en').replaceAll(',', '').split('.');
  return (
    wholeInWords(Number(whole)) +
    (decimals ? ` point ${[...decimals].map((digit) => SMALL[Number(digit)]).join(' ')}` : '')
  );
}

function asFraction(value: number): string {
  const [whole, eighths] = [Math.floor(value), Math.floor((value % 1) * 8)];
  if (value > 300 && eighths > 0) return `${whole} ${whole % 2 ? '⅛¼⅜½⅝¾⅞'[eighths - 1] : `${eighths}/8`}`;
  const below = Math.ceil(5000 / value);
  return `${Math.round(value * below)}/${below}`;
}

/** Each writes a positive value, with the decimal mark that it goes with. */
const SPELLERS: [(value: number) => string, 'point' | 'comma'][] = [
  [(value) => inLocale(value, 'en'), 'point'],
  [(value) => inLocale(value, 'en').replaceAll(',', ''), 'point'],
  [(value) => inLocale(value, 'en').replaceAll(',', ' '), 'point'],
  [(value) => inLocale(value, 'en-IN'), 'point'],
  [(value) => inLocale(value, 'de'), 'comma'],
  [(value) => inLocale(value, 'fr'), 'comma'],
  [(value) => inLocale(value, 'de-CH'), 'point'],
  [(value) => inLocale(value, 'ar-EG'), 'point'],
  [(value) => inScript(0x966)(inLocale(value, 'en-IN')), 'point'],
  [(value) => value.toExponential(5), 'point'],
  [(value) => scientific(value, (digits, power) => `${digits} x 10^${power}`), 'point'],
  [(value) => scientific(value, (digits, power) => `${digits}×10${raised(power)}`), 'point'],
  [(value) => scientific(value, (digits, power) => `${digits.replace('.', ',')} · 10^(${power})`), 'comma'],
  [(value) => (value < 1e12 && value > 1e-6 ? inWords(value) : value.toExponential(5)), 'point'],
  [(value) => (value < 1e12 && value > 1e-6 ? asFraction(value) : value.toExponential(5)), 'point'],
];

const FRAMES = [
  '#',
  'The answer is #.',
  'x = #',
  'Q2. about # in total',
  'y = 2 kg × 3 m/s² = #',
  'I got #, I think',
];

const index = fc.nat(10_000);
const pick = <Item>(items: Item[], at: number): Item => items[at % items.length];

it('accepts a quantity in any spelling and equivalent unit, and not one that is moved or of another dimension', () => {
  const choices = fc.record({
    digits: fc.integer({ min: 100, max: 999 }),
    power: fc.integer({ min: -4, max: 4 }),
    isNegative: fc.boolean(),
    moved: fc.constantFrom(0.001, 0.1, 0.5, 0.98, 1.02, 2, 10, 1000, -1),
    ...Object.fromEntries(
      ['dimension', 'other', 'keyUnit', 'unit', 'spelling', 'speller', 'frame', 'minus'].map((name) => [
        name,
        index,
      ]),
    ),
  }) as fc.Arbitrary<Record<string, number>>;
  fc.assert(
    fc.property(choices, (choice) => {
      const units = pick(DIMENSIONS, choice.dimension);
      const [keyUnit, keyFactor, keyOffset = 0] = pick(units, choice.keyUnit);
      // Near zero, the schools' 273 K is further from the true zero than the tolerance is wide.
      const power = units === DIMENSIONS.at(-1) ? 0 : choice.power;
      const value = Number(`${choice.isNegative ? '-' : ''}${choice.digits}e${power}`);
      const [spell, decimal] = pick(SPELLERS, choice.speller);
      const notation = { decimal, language: 'en' } as const;
      const keyText = `${value.toExponential(2)} ${pick(keyUnit.split('|'), choice.other)}`;
      const key = readKey(keyText, { kind: 'percent', amount: 0.5 }, notation) as Key;
      const judged = (amount: number, from: Written[]) => {
        const [spellings, factor, offset = 0] = pick(from, choice.unit);
        const converted = (amount * keyFactor + (keyOffset - offset)) / factor;
        const sign = converted < 0 ? pick(['-', '−', '–', 'minus '], choice.minus) : '';
        const written = `${sign}${spell(Math.abs(converted))} ${pick(spellings.split('|'), choice.spelling)}`;
        const answer = pick(FRAMES, choice.frame).replace('#', written);
        const { verdict, doubt } = judge(key, answer, '', notation);
        return `${keyText} :: ${answer} :: ${verdict}${doubt ? '?' : ''}`;
      };
      expect(judged(value, units)).toMatch(/:: right$/);
      expect(judged(value * choice.moved, units)).not.toMatch(/:: right/);
      expect(
        judged(
          value,
          pick(
            DIMENSIONS.filter((each) => each !== units),
            choice.other,
          ),
        ),
      ).not.toMatch(/:: right/);
    }),
    { seed: 4, numRuns: 10_000 },
  );
});

it('knows the size of every unit that it can spell', () => {
  const symbols = Object.entries(SYMBOLS).flatMap(([symbol, prefixes]) =>
    ['', ...prefixes.split(' ')].map((prefix) => unitBySymbol(prefix + symbol)),
  );
  const names = Object.entries({ ...NAMES, en: { ...NAMES.en, ...METRIC_NAMES } }).flatMap(
    ([language, list]) =>
      Object.values(list).map((spellings) => unitByName(spellings.split(' ')[0], language as 'en')),
  );
  for (const word of [...symbols, ...names])
    expect(unitOf(word?.terms ?? [{ symbol: '?', power: 1 }]).factor).toBeGreaterThan(0);
});

it('finds finite values in order, and never throws, in any heap of pieces', () => {
  const pieces =
    `1 0 10 2,5 .5 999 1e999 ½ ² ⁻ ^ - − / ( ) ± × x = . , ' " ° % $ m s kg per C M in a half and hundred point minus to π √ 分之 十 米 ٣ 😀 constructor`.split(
      ' ',
    );
  const texts = fc
    .array(fc.constantFrom(...pieces, ' ', ' ', ' ', ' ', '\n'), { maxLength: 14, size: 'max' })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.constantFrom('en', 'de', 'zh', 'fr'), (text, language) => {
      let last = 0;
      for (const { start, end, value } of findQuantities(text, { decimal: 'point', language })) {
        expect(start >= last && end > start && end <= text.length && Number.isFinite(value)).toBe(true);
        last = end;
      }
    }),
    { seed: 4, numRuns: 5000 },
  );
});

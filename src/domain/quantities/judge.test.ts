import { describe, expect, it } from 'vitest';
import { judge } from './judge';
import { type Key, readKey } from './key';
import { type Notation, notationOf, UNKNOWN_NOTATION } from './notation';
import type { Tolerance } from './tolerance';

const ENGLISH = notationOf('en');
const HALF_PERCENT: Tolerance = { kind: 'percent', amount: 0.5 };

function outcome(key: string, answer: string, notation: Notation = ENGLISH, question = ''): string {
  const read = readKey(key, HALF_PERCENT, notation);
  if ('cause' in read) return read.cause;
  const { verdict, doubt } = judge(read, answer, question, notation);
  return doubt ? `look: ${doubt}` : verdict;
}

/** Each line is a key and, after `::`, answers parted by `|`. */
const cases = (lines: string): string[][] =>
  lines
    .trim()
    .split('\n')
    .flatMap((line) => {
      const [key, answers] = line.split('::');
      return answers.split('|').map((answer) => [key.trim(), answer.trim()]);
    });

const failing = (lines: string, wanted: RegExp, notation?: Notation): string[] =>
  cases(lines).flatMap(([key, answer]) => {
    const got = outcome(key, answer, notation);
    return wanted.test(got) ? [] : `${key} :: ${answer} is ${got}`;
  });

describe('judge', () => {
  it('accepts values however they are written', () => {
    const lines = `
      0.5 L :: 0,5 l | .5L | ½ litre | 1/2 L | half a litre | half of a liter | 500 ml | 500 cc | 0.5 dm3 | zero point five litres | ٠٫٥ L | ०.५ L | 5 x 10^-1 L | 5e-4 m^3 | 50 cl | 1/2 a litre
      1000 m :: 1,000 m | 1 000 m | 1'000 m | 1 km | 1KM | 1 Km | one thousand metres | a thousand meters | 10^3 m | 10³ m | 1,000.0 m | 1.000,0 m | a kilometre | 1 kms | 1,00,000 cm | 100 000 cm | 1 lakh cm | ١٬٠٠٠ m | 1000 M
      3e8 m/s :: 3 x 10^8 m/s | 3×10⁸ m s⁻¹ | 3*10**8 ms-1 | 3.0E+8 m/s | 3·10^8 m/s | 3X10^(8) m/sec | 300 million metres per second | 300,000 km/s | 3 times 10 to the power of 8 m/s | 3 × 10^{8} M/S | 3x10^8m/s | 3 times ten to the 8th m/s
      1.6e-19 C :: 1.6 x 10-19 C | 1.6×10⁻¹⁹ coulombs | 1,6 · 10^−19 C | 1.6 x 10^ -19 C
      1.5 h :: 1 ½ h | 1½ hours | 1 1/2 hrs | one and a half hours | an hour and a half | 90 min | 1 h 30 min | 1h30min | 1 hour and 30 minutes | 5400 s | ninety minutes | 1 and a half hours | 3/2 h
      25 % :: 25% | 25 per cent | twenty-five percent | 0.25 | 1/4 | a quarter | one quarter | ٢٥٪ | २५ %
      0.75 :: 3/4 | ¾ | three quarters | three-fourths | 75 % | 6 / 8 | three over four | x = 0.75
      -5 °C :: −5 °C | –5°C | -5 C | minus five degrees Celsius | negative 5 deg C | 23 °F | 268.15 K | 268 K | T = - 5 ºC | -5oC | -5 degC | -5*C | -5℃ | It is -5 degrees centigrade. | 5 degrees Celsius below zero
      125 :: one hundred and twenty-five | a hundred twenty five | 5^3 | 5³ | 125 apples | Question 3: 125 | 1) 125 | there are 125 in the box | 125.
      12.566 cm^2 :: 4π cm² | 4 pi sq cm | 12.57 square centimetres
      0.000001 m :: 0.000 001 m | 1 µm | 1 um | 1 micron | 1000 nm | 10^-6 m
      5-7 cm :: 6 cm | 5 to 7 cm | 50–70 mm | between 5 and 7 cm | 5cm-7cm
      9.8 m/s^2 :: 9.8 ± 0.1 m/s² | (9.8 ± 0.1) m/s² | 9.8 m/s2 +/- 2% | 9·8 m/s²
      $12.50 :: 12.5 dollars | $ 12.5 | 1250 cents | 12 dollars and 50 cents
      63 in :: 5 ft 3 in | 5'3" | 160 cm | it is 63 in long`;
    expect(failing(lines, /^right$/)).toEqual([]);
  });

  it('accepts equivalent units', () => {
    const lines = `
      1000 kg/m³ :: 1 g cm⁻³ | 1 g/cm3 | 1 gcm-3 | 1g/cc | 1 gm/cc | 1 g/ml | 0.001 kg cm^-3 | 1000 Kg/M3 | 1000 kgm-3 | 1 kg per litre | 1 gram per cubic centimetre | 1000 kilograms per metre cubed | 1000 kg.m-3 | 1 t/m^3 | 1000 kg / m ^ 3 | 1000 KG/M^3
      72 km/h :: 72 kmph | 72 kph | 72 km/hr | 72 KM/H | 72 km h-1 | 72 kmh-1 | 20 m/s | 20 ms^-1 | 44.7 mph | 72 kilometres an hour | 72 km per hour | 20 m/s north | 20 m/s N
      9.8 m/s^2 :: 9.8 metres per second squared | 9.8 m/s/s | 9.8 ms-2 | 9.8 N/kg | 980 cm/s² | 9.81 m s^-2 | 9.8 meters per second per second | 9.8 m/sec2 | 32.15 ft/s²
      12 N·m :: 12 Nm | 12 N m | 12 N.m | 12 N-m | 12 newton metres | 12 J | 12 N*m | 1200 N cm
      4200 J/(kg K) :: 4.2 kJ/kg K | 4.2 J/g°C | 4200 J/kgK | 4200 J kg-1 K-1 | 4200 Jkg⁻¹K⁻¹ | 4200 J/kg/°C | 4200 J/(kg·°C) | 4200 joules per kilogram per degree Celsius | 4200 J/kg C | 4200 joules per kilogram kelvin | 1.003 cal/g °C
      0.1 mol dm-3 :: 0.1 M | 0.1 mol/L | 100 mM | 0.1 moldm-3 | 100 mol/m3 | 0.1 moles per litre | 0.1 molar
      6 kg m/s :: 6 Ns | 6 N s | 0.006 kN s | 6 kgm/s | 6 kgms-1 | 6 kg·m·s⁻¹
      3.6 MJ :: 1 kWh | 1 KWH | 1 kW h | 1 kilowatt-hour | 3600 kj | 3600 KJ | 860.4 kcal
      4700 Ω :: 4.7 kΩ | 4.7 kohm | 4.7 kilo-ohms | 4700 ohms | 4700 V/A | 4.7 k ohms | 4.7k Ω
      101325 Pa :: 1 atm | 760 mmHg | 760 mm Hg | 101.3 kpa | 1013 hPa | 1.013 bar | 14.7 psi | 14.7 lb/in² | 76 cm of Hg | 101325 N/m2
      50 Hz :: 50 hz | 50 s-1 | 50 /s | 50 per second | 0.05 kHz | 50 cycles per second
      6.67e-11 N m^2/kg^2 :: 6.67e-11 Nm2/kg2 | 6.67e-11 N (m/kg)^2 | 6.67e-11 m3 kg-1 s-2
      6e23 mol^-1 :: 6e23 1/mol | 6e23 particles per mole
      0.6 W/(m K) :: 0.6 W/mK | 0.6 W m-1 K-1
      2 A :: 2 amps | 2000 mA | 2000 ma | 2 a | 2 C/s
      90° :: 90 degrees | 1.571 rad | π/2 radians
      1 kg :: 2.205 lbs | 1 Kg | 1 kilo | 1000 gms | 2.2 pounds | 35.27 oz | 1 KG | 1 (kg) | 1 [kg] | 1 K.G. | ١ كغ | १ किलो
      10000 m2 :: 1 ha | 1 hectare | 10000 sq. m | 0.01 km² | 2.47 acres`;
    expect(failing(lines, /^right$/)).toEqual([]);
  });

  it('judges the final result of working', () => {
    const right = `6 N :: F = 2 kg × 3 m/s² = 6 N | F=ma=2x3=6N | m = 2 kg, a = 3 m/s2, so F = 6 N | 6 N (2 kg × 3 m/s²) | 10 N - 4 N = 6 N | 2 N + 4 N = 6 N | F = 6 N because the mass is 2 kg | 6 N = 2 kg × 3 m/s² | 12/2 = 6 N | W = 10 N, D = 4 N, F = W - D = 6 N | 2 + 3 = 5 N. 5 + 1 = 6 N | F1 = 10 N, F2 = 4 N, net = 10 - 4 = 6 N | 6 N or 6000 mN | 6 N (6000 mN) | 6 N, not 5 N | 2*3=6 so the force is 6 newtons | Q3. 6 N | 5.996 N ≈ 6 N | The current force is 6 N for 3 s`;
    expect(failing(right, /^right$/)).toEqual([]);
    const wrong = `6 N :: F = 6 N × 2 = 12 N | 2 kg × 3 m/s² = 5 N | 6 N + 1 N = 7 N | F = 6 N = 60 N | 60 N | -6 N | 6.1 N | 7 | 7 N upwards`;
    expect(failing(wrong, /^wrong$/)).toEqual([]);
  });

  it('is never sure of guesses, hedges and unfinished working', () => {
    const lines = `
      6 N :: 5 N or 6 N | 6 or 7 N | 5, 6, 7 N | 6 N 7 N | 6 N or 6 J | 6 J, 6 W, 6 N | F = 5 N or F = 6 N | 2+3 = 5 N or 2×3 = 6 N | 6 N or J | 5 N / 6 N | maybe 5 N, maybe 6 N | 1-10 N | 6 ± 5 N | not 6 N | it isn't 6 N | more than 6 N | < 6 N | 2 × 3 N | 6 N + 2 N | no idea | 6 nwtons | 6 N/blob | - 6 N | 6 N or 7 | 7 J | 6 . 1 N | 6 N per secnd | F = 2 + 3 = 5 N, F = 2 × 3 = 6 N | It is 5 N. It is 6 N | 5 N; 2 × 3 = 6 N; 7 N
      5 mW :: 5 mw
      250 mL :: 250 ML
      100 °C :: 100 degrees | 100 K
      12 :: 12 kg | 12x
      1.25 kg :: 1,250 kg`;
    expect(failing(lines, /^look/)).toEqual([]);
  });

  it('is never sure of a right quantity that the words beside it change', () => {
    const lines = `
      6 N :: twice 6 N | half of 6 N | up to 6 N | square root of 6 N | ±6 N | 0. 6 N | 6 N is wrong | I don't think it is 6 N | 6 N no wait 8 | 6 N x g | 6 N minus the weight
      5 °C :: 5 °C below freezing | (-)5 °C | -ve 5 °C | 5 °C (minus)
      -5 °C :: Ans: - 5 °C | temp-5 °C
      12 :: 12 squared | x - 12 | 12 - x | x² = 12 | ∛12 | +/-12 | 12 tens
      1945 :: before 1945 | 1945 BC`;
    expect(failing(lines, /^look/)).toEqual([]);
    expect(failing('6 N :: Ans - 6 N | After 2 s it is 6 N | 6 N, no friction', /^right$/)).toEqual([]);
  });

  it('lets no other count, year or price pass unseen within half a percent', () => {
    const near = '1945 :: 1944 | 1939 | 1939-1945\n206 :: 207\nRs 1500 :: Rs 1505';
    expect(failing(near, /^look: count$/)).toEqual([]);
    expect(failing('1945 :: in 1945\n333 :: 333.3\n1000 kg :: 997 kg', /^right$/)).toEqual([]);
  });

  it('tells the right number with a wrong or missing unit', () => {
    expect(
      failing(
        '5 MW :: 5 mW | 5 MJ | 5 kW\n5 mm :: 5 Mm | 5 mm² | 5 ms\n5 C :: 5 °C',
        /^(wrong-unit|look: unit)$/,
      ),
    ).toEqual([]);
    expect(outcome('5 MW', '5 mW')).toBe('wrong-unit');
    expect(failing('6 N :: 6 | 2 kg × 3 m/s² = 6 | six', /^no-unit$/)).toEqual([]);
  });

  it('lets the notation decide 1,000 against 1.000', () => {
    const german = notationOf('de');
    expect(failing('1000 g :: 1.000 g | 1,000 kg | 1.0 kg | tausend Gramm', /^right$/, german)).toEqual([]);
    expect(outcome('1000 g', '1,000 g', german)).toBe('look: separator');
    expect(outcome('1000 g', '1,000 g', UNKNOWN_NOTATION)).toBe('look: separator');
    expect(outcome('1000 g', '1,0 kg', UNKNOWN_NOTATION)).toBe('right');
    expect(outcome('1000 g', '7,000 g', UNKNOWN_NOTATION)).toBe('wrong');
  });

  it('reads words in the test’s language', () => {
    const answers = {
      es: 'noventa y cinco metros',
      fr: 'quatre-vingt-quinze mètres',
      de: 'fünfundneunzig Meter',
      pt: 'noventa e cinco metros',
      hi: 'पचानवे मीटर',
      zh: '是九十五米',
    };
    for (const [language, answer] of Object.entries(answers))
      expect(outcome('95 m', answer, notationOf(language))).toBe('right');
  });

  it('does not take the question’s numbers for the answer', () => {
    const question = 'Forces of 10 N and 4 N pull against each other. What is the resultant?';
    expect(outcome('6 N', 'The 10 N beats the 4 N leaving 6 N', ENGLISH, question)).toBe('right');
    expect(outcome('6 N', '10 N', ENGLISH, question)).toBe('wrong');
    expect(outcome('4 N', '10 N. 4 N', ENGLISH, question)).toBe('look: several');
    expect(outcome('2000 m', '2 km', ENGLISH, 'Write 2 km in metres.')).toBe('look: repeated');
    expect(outcome('2000 m', '2 km = 2000 m', ENGLISH, 'Write 2 km in metres.')).toBe('right');
    expect(outcome('0.75', '3/4', ENGLISH, 'Write 3/4 as a decimal.')).toBe('look: repeated');
  });

  it('says how far off a value is', () => {
    const key = readKey('1000 kg/m³', HALF_PERCENT, ENGLISH) as Key;
    const differences = ['100 kg/m³', '1000 g/cm³', '930 kg/m³', '-1 g/cm³'].map(
      (answer) => judge(key, answer, '', ENGLISH).difference,
    );
    expect(differences).toEqual([
      { kind: 'too-small', times: 10 },
      { kind: 'too-large', times: 1000 },
      { kind: 'too-small' },
      { kind: 'sign' },
    ]);
  });
});

describe('readKey', () => {
  it.each([
    ['1000 kg/m³', 'percent', 0.5, 995, 1005],
    ['g = 9.8 m/s²', 'absolute', 0.2, 9.6, 10],
    ['2.50 × 10³ J', 'figures', 0, 2495, 2505],
    ['-40 °C', 'percent', 5, -42, -38],
    ['20 ± 2 cm', 'percent', 0.5, 18, 22],
  ] as const)('%s, %s %d accepts %d to %d', (text, kind, amount, low, high) => {
    expect(readKey(text, { kind, amount }, ENGLISH)).toMatchObject({ low, high });
  });

  it.each([
    [' ', 'empty'],
    ['heavy', 'no-number'],
    ['5 m or 6 m', 'several'],
    ['5 furlongs', 'unknown-unit'],
    ['5 kg/blob', 'unknown-unit'],
    ['5 mw', 'unclear-unit'],
    ['less than 5 m', 'other-words'],
    ['1,000 m', 'unclear-number'],
  ])('refuses “%s” as %s', (text, cause) => {
    expect(readKey(text, HALF_PERCENT, UNKNOWN_NOTATION)).toMatchObject({ cause });
  });
});

// What the readers share: one spelling for each sign, and matching at a position.

const SIGNS: Record<string, string> = Object.fromEntries(
  Object.entries({
    ' ': '\t\u00a0\u2002\u2003\u2005\u2007\u2008\u2009\u200a\u202f\u3000\u200b\u200e\u200f\u061c\ufeff',
    '-': '‐‑‒﹣',
    '–': '—',
    '/': '⁄∕',
    '·': '⋅∙•',
    '×': '✕✖⨯',
    '*': '∗',
    '°': 'º˚',
    '%': '٪',
    '^': 'ˆ',
    "'": '’′‘',
    '"': '”″“',
    µ: 'μ',
    Ω: '\u2126',
    K: '\u212a',
    Å: '\u212b',
    L: 'ℓ',
  }).flatMap(([plain, others]) => [...others].map((other) => [other, plain])),
);

const DIGIT = /\p{Nd}/u;
const FULL_WIDTH = /[\uff01-\uff0b\uff0d-\uff5e]/;

function plainSign(sign: string): string {
  if (FULL_WIDTH.test(sign)) return sign.normalize('NFKC');
  if (!DIGIT.test(sign)) return SIGNS[sign] ?? sign;
  // Unicode keeps each script's digits in a row, from zero.
  let value = 0;
  while (DIGIT.test(String.fromCharCode(sign.charCodeAt(0) - value - 1))) value++;
  return String(value % 10);
}

/** Digits of any script as 0 to 9, and look-alike signs as one. Every offset stays as it was. */
export const folded = (text: string): string => text.replace(/[^ -~]/g, plainSign);

/** `pattern` is sticky. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where a sticky pattern ends, or undefined if it is not at `at`. */
export function after(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

const SPACES = / {0,3}/y;
export const afterSpaces = (text: string, at: number): number => after(SPACES, text, at) ?? at;

/** The few words before a position, for patterns that end in `$`. */
export const leadUpTo = (text: string, at: number): string => text.slice(Math.max(0, at - 32), at);

/** In lower case and without accents, as the word lists have it. */
export function plainWord(word: string): string {
  const lower = word.toLowerCase();
  return /[^a-z]/.test(lower) ? lower.normalize('NFD').replace(/[\u0300-\u036f\u093c]/g, '') : lower;
}

export const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const POWER =
  /([⁻⁺¯−-]?) ?([⁰¹²³⁴-⁹]+)| ?(?:\^|\*\*) ?(?:[({] ?([-−–+]?) ?(\d{1,3}) ?[)}]|([-−–+]?) ?(\d{1,3}))/y;

/** A power that is raised or follows a caret. */
export function readPower(text: string, at: number): { power: number; end: number } | null {
  const found = matchAt(POWER, text, at);
  if (!found) return null;
  const sign = found[1] ?? found[3] ?? found[5];
  const digits = found[2]?.replace(/./g, (digit) => String(RAISED.indexOf(digit))) ?? found[4] ?? found[6];
  return { power: Number(digits) * (/^[+⁺]?$/.test(sign) ? 1 : -1), end: at + found[0].length };
}

/** Without the noise of binary arithmetic. */
export const tidy = (value: number): number =>
  Number.isSafeInteger(value) ? value + 0 : Number(value.toPrecision(14));

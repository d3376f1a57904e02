// Looks one written word up as a unit.
import type { WordLanguage } from '../notation';
import { plainWord } from '../scan';
import { CASED, EVERYDAY, METRIC_NAMES, NAMES, PREFIX_NAMES, SIGNS, SYMBOLS } from './spellings';
import type { Term } from './unit';

export interface UnitWord {
  terms: Term[];
  /** Its letter case does not tell which of two units it is, as with "mw". */
  isUnclear?: boolean;
}

export function termsOf(product: string): Term[] {
  return product.split(' ').map((term) => {
    const [symbol, power = 1] = term.split('^');
    return { symbol: symbol.replace('_', ' '), power: Number(power) };
  });
}

type Entry = [spelling: string, product: string];

const spelled = (names: Record<string, string>): Entry[] =>
  Object.entries(names).flatMap(([product, spellings]) =>
    spellings.split(' ').map((each): Entry => [each, product]),
  );

const prefixesOf = (symbol: string): string[] => ['', ...SYMBOLS[symbol].split(' ').filter(Boolean)];
const typed = (symbol: string): string[] => [
  ...new Set([symbol, symbol.replace('µ', 'u')].flatMap((each) => [each, each.replace(/L$/, 'l')])),
];

const PLAIN_SYMBOLS = new Map(
  Object.keys(SYMBOLS)
    .flatMap((symbol) => prefixesOf(symbol).map((prefix) => prefix + symbol))
    .flatMap((symbol) => typed(symbol).map((spelling): Entry => [spelling, symbol])),
);
const EXACT = new Map([...PLAIN_SYMBOLS, ...spelled(CASED), ...spelled(SIGNS), ['c', 'C'], ['f', 'F']]);

const ANY_CASE = new Map<string, string[]>();
for (const symbol of EVERYDAY) {
  for (const spelling of new Set(typed(symbol).map((each) => each.toLowerCase())))
    ANY_CASE.set(spelling, [...(ANY_CASE.get(spelling) ?? []), symbol]);
}

const METRIC = spelled(METRIC_NAMES).flatMap(([name, symbol]): Entry[] => [
  [name, symbol],
  ...spelled(PREFIX_NAMES)
    .filter(([, prefix]) => prefixesOf(symbol).includes(prefix))
    .flatMap(([word, prefix]) =>
      [
        word + name,
        `${word}_${name}`,
        ...(/^(ohm|sec)$/.test(name) ? [prefix + name, `${prefix}_${name}`] : []),
      ]
        .filter((spelling) => !/^m_?ohm$/i.test(spelling) && !/^m_sec$/.test(spelling))
        .map((spelling): Entry => [spelling, prefix + symbol]),
    ),
]);

const namesByLanguage = new Map<WordLanguage, Map<string, string>>();

function namesIn(language: WordLanguage): Map<string, string> {
  let names = namesByLanguage.get(language);
  if (!names) {
    const endings = language === 'de' ? ['s', 'n', ''] : ['s', 'es', ''];
    const entries = [...METRIC, ...spelled(NAMES.en), ...spelled(NAMES.hi), ...spelled(NAMES[language])];
    const plain = entries.map(([name, product]) => [plainWord(name), product]);
    names = new Map(
      endings.flatMap((ending) => plain.map(([name, product]): Entry => [name + ending, product])),
    );
    namesByLanguage.set(language, names);
  }
  return names;
}

/** A name of one word or several, such as "metres" or "light years". */
export function unitByName(written: string, language: WordLanguage): UnitWord | undefined {
  const product = namesIn(language).get(plainWord(written).replace(/[ -]/g, '_'));
  return product ? { terms: termsOf(product) } : undefined;
}

export function unitBySymbol(written: string): UnitWord | undefined {
  const product = EXACT.get(written);
  return product ? { terms: termsOf(product) } : undefined;
}

export function unitInAnyCase(written: string): UnitWord | undefined {
  const symbols = ANY_CASE.get(written.toLowerCase());
  if (!symbols) return undefined;
  const symbol = symbols.find((each) => each[0] === written[0]) ?? symbols[0];
  // A capital before a small letter was meant, as in "Mhz".
  return { terms: termsOf(symbol), isUnclear: symbols.length > 1 && !/^M[a-z]/.test(written) };
}

const GLUED = new Set('kg g mg m cm dm mm km s h min mol L N kN J kJ W kW mW K Pa V A C Ω rad'.split(' '));

/** Symbols with nothing between them, as in "kgms⁻¹". */
export function gluedSymbols(written: string, most = 3): Term[] | undefined {
  if (written === '') return [];
  for (let length = Math.min(3, written.length); length > 0 && most > 0; length--) {
    const head = written.slice(0, length);
    const symbol =
      PLAIN_SYMBOLS.get(head) ?? (length > 1 ? ANY_CASE.get(head.toLowerCase())?.[0] : undefined);
    const rest = symbol && GLUED.has(symbol) && gluedSymbols(written.slice(length), most - 1);
    if (rest) return [{ symbol, power: 1 }, ...rest];
  }
  return undefined;
}

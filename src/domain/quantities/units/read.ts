// A whole unit: factors that multiply and divide.
import type { WordLanguage } from '../notation';
import { after, matchAt, readPower } from '../scan';
import { type Factor, readFactor } from './factor';
import { termsOf } from './lexicon';
import { OTHER_MEANINGS } from './spellings';
import { type Term, type Unit, unitOf } from './unit';

/** Something else that the same spelling can stand for, as "C" can for °C. */
export interface Meaning {
  unit: Unit;
  isGuess: boolean;
}

export interface WrittenUnit {
  unit: Unit;
  others: Meaning[];
  /** The letter case leaves two units open, or it goes on with something unknown. */
  isUnclear: boolean;
  /** It is a letter or a common word, which may be no unit here. */
  isWeak: boolean;
  end: number;
}

const DIVIDES =
  / ?\/ ?|[\\÷]| ?(?:per|por|par|pro|je|प्रति|each|every)[ -]| an? (?=hour|minute|second|day|week|month|year)|-per-|每/iy;
const MULTIPLIES = / ?[·*] ?|[.×]| [x×] (?=\p{L}+[⁻^])/uy;
/** What is counted has no dimension: "72 beats per minute", "1/mol". */
const COUNTED =
  /(?:1|(?:particle|atom|molecule|beat|breath|wave|cycle|time|oscillation|vibration|count)s)(?= ?\/| per | an? )/y;
const LOOSE = /[ -]|(?<=[\d¹²³])(?=[\p{L}°])|(?=°)/uy;
const OPENING = /[([]/y;
const HUNDRED = /100 ?(?=(?:g|m[lL]|km|cm)(?!\p{L}))/uy;
const UNKNOWN_REST = / per (?:sec|hou|min|met|kil|lit|sq|cub|gra)|\/\(?\p{L}|[\^⁻⁰¹²³⁴-⁹]/uy;
const WEAK =
  /^(?:[a-zA-Z'"]|in|st|pt|pm|um|Pas|ha|dam|dag|dal|lit|lt|Ma|ma|pa|Rs|fm|pc|hm|mi|bars?|second|bits?|cups?|stones?|moles?|MS|Ms|Mg|Cal|Ga|Da)$/;
/** Products that are written with only a space between. */
const PRODUCTS =
  /^(?:[kMm]?N (?:[cm]?m|s)|(?:J|eV) s|m?Pa s|[µnm]?Ω c?m|[kM]?W [hs]|m?A [hs]|V [sA]|k?g c?m|ft lbf?|lbf? ft|C m|L atm|T m)$/;
const ALSO_BELOW = /^(?:K|C|°[CF]|mol|s|h|min|k?g|c?m|day)$/;
const MOST_FACTORS = 8;

const inverse = (terms: Term[]): Term[] => terms.map((term) => ({ ...term, power: -term.power }));

class Reader {
  readonly terms: Term[] = [];
  readonly factors: Factor[] = [];
  private isBelow = false;

  constructor(
    private readonly text: string,
    public end: number,
    private readonly language: WordLanguage,
    private readonly depth = 0,
  ) {}

  private factorAt(at: number | undefined): Factor | undefined {
    if (at === undefined) return undefined;
    return readFactor(this.text, at, { language: this.language, isFirst: this.factors.length === 0 });
  }

  private take(factor: Factor): true {
    // A negative power says for itself that it divides.
    const divides = this.isBelow && factor.terms.some(({ power }) => power > 0);
    this.terms.push(...(divides ? inverse(factor.terms) : factor.terms));
    this.factors.push(factor);
    this.end = factor.end;
    return true;
  }

  private bracketed(open: number): Factor | undefined {
    if (!matchAt(OPENING, this.text, open) || this.depth > 1) return undefined;
    const inner = new Reader(this.text, open + 1, this.language, this.depth + 1);
    inner.read();
    if (inner.factors.length === 0 || !/[)\]]/.test(this.text[inner.end] ?? '')) return undefined;
    const { power, end } = readPower(this.text, inner.end + 1) ?? { power: 1, end: inner.end + 1 };
    const terms = inner.terms.map((term) => ({ ...term, power: term.power * power }));
    const written = this.text.slice(open + 1, inner.end);
    return Math.abs(power) <= 3 && power !== 0 ? { terms, written, hasPower: power !== 1, end } : undefined;
  }

  private divide(): boolean {
    const next = after(DIVIDES, this.text, this.end);
    if (next === undefined) return false;
    const hundred = this.factors.length > 0 ? after(HUNDRED, this.text, next) : undefined;
    const factor = this.bracketed(next) ?? this.factorAt(hundred ?? next);
    if (!factor) return false;
    if (hundred) this.terms.push({ symbol: '100', power: -1 });
    this.isBelow = true;
    return this.take(factor);
  }

  private multiply(): boolean {
    const joint = after(MULTIPLIES, this.text, this.end);
    const next = joint ?? after(LOOSE, this.text, this.end);
    const factor = this.factorAt(next) ?? this.bracketed(next ?? this.end);
    if (!factor) return false;
    const [last, { symbol }] = [this.terms[this.terms.length - 1], factor.terms[0]];
    const isMarked = joint !== undefined && this.text[this.end] !== '.';
    const belongs =
      this.depth > 0 ||
      isMarked ||
      factor.hasPower ||
      PRODUCTS.test(`${last.symbol} ${symbol}`) ||
      (this.isBelow && ALSO_BELOW.test(symbol) && symbol !== last.symbol) ||
      (this.text[factor.end] === '/' && !/^[%°]/.test(last.symbol));
    return belongs && this.take(factor);
  }

  read(): void {
    const first = this.factorAt(this.end) ?? this.bracketed(this.end);
    if (first) this.take(first);
    else if (!this.divide()) return;
    while (this.factors.length < MOST_FACTORS && (this.divide() || this.multiply()));
  }
}

/** Nobody means molars per siemens by M/S, or coulombs in J/kg C. */
function isUnlikely({ symbol, power }: Term, _: number, terms: Term[]): boolean {
  if (symbol === 'M') return Math.abs(power) > 1;
  const isPerMass = terms.some((term) => /^k?g$/.test(term.symbol) && term.power < 0);
  return power < 0 && (/^[SH]$/.test(symbol) || (symbol === 'C' && isPerMass));
}

function otherMeanings(factors: Factor[], terms: Term[]): Meaning[] {
  const [{ written, hasPower }] = factors;
  if (factors.length > 1 || hasPower) {
    // In J/kg C and M/S a letter stands for its likelier neighbour.
    const swaps: Record<string, string> = { C: '°C', '°': '°C', M: 'm', S: 's', H: 'h', lb: 'lbf' };
    const swapped = terms.map((term) => ({ ...term, symbol: swaps[term.symbol] ?? term.symbol }));
    return terms.some(({ symbol }) => symbol in swaps) ? [{ unit: unitOf(swapped), isGuess: false }] : [];
  }
  const isCased = written.length <= 2;
  const listed = OTHER_MEANINGS[isCased ? written : written.toLowerCase()];
  const bySymbol = /^(?:gal|pt|ton)$/.test(terms[0].symbol) ? OTHER_MEANINGS[terms[0].symbol] : undefined;
  return (listed ?? bySymbol ?? '')
    .split(' ')
    .filter(Boolean)
    .map((meaning) => ({ unit: unitOf(termsOf(meaning.replace('?', ''))), isGuess: meaning[0] === '?' }));
}

export function readUnit(text: string, at: number, language: WordLanguage): WrittenUnit | undefined {
  const reader = new Reader(text, after(COUNTED, text, at) ?? at, language);
  reader.read();
  const { terms, factors, end } = reader;
  if (factors.length === 0) return undefined;
  const meanings = [{ unit: unitOf(terms), isGuess: false }, ...otherMeanings(factors, terms)];
  if (meanings.length > 1 && terms.some(isUnlikely)) meanings.shift();
  return {
    unit: meanings[0].unit,
    others: meanings.slice(1),
    isUnclear: factors.some(({ isUnclear }) => isUnclear) || matchAt(UNKNOWN_REST, text, end) !== null,
    isWeak: factors.length === 1 && !factors[0].hasPower && WEAK.test(factors[0].written),
    end,
  };
}

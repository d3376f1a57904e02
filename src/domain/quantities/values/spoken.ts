// Numbers in words, and in digits mixed with words: "twenty-five", "two and a half", "1.5 million".
import type { Notation } from '../notation';
import { after, matchAt, plainWord } from '../scan';
import { type NumberWord, numberWords } from './number-words';
import { readNumeral, type Value } from './numeral';

interface Token extends NumberWord {
  end: number;
  /** Set on digits. */
  step?: number;
  isPlural?: boolean;
}

/** A value, and the index of the first token that is no part of it. */
type Partial = { value: number; next: number } | null;

const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}]){1,80}/uy;
const GAP = /(?: ?-(?!\d) ?| {0,3})/y;
const MOST_TOKENS = 40;
/** Chinese writes "kilo-" as it writes a thousand. */
const KILO = /千[米克瓦]/y;

/** German writes a number as one word. */
function compoundOf(word: string, words: Map<string, NumberWord>): NumberWord[] | null {
  if (word === '') return [];
  for (let length = Math.min(word.length, 12); length >= 3; length--) {
    const first = words.get(word.slice(0, length));
    const rest = first && compoundOf(word.slice(length), words);
    if (rest) return [first, ...rest];
  }
  return null;
}

function wordTokens(text: string, at: number, { language }: Notation): Token[] | undefined {
  const written = matchAt(WORD, text, at)?.[0];
  if (!written || (language === 'zh' && matchAt(KILO, text, at))) return undefined;
  const [word, words] = [plainWord(written).replace(/(?<=...)fold$/, ''), numberWords(language)];
  const whole = words.get(word);
  const parts = whole ? [whole] : language === 'de' ? compoundOf(word, words) : null;
  return parts?.map((part) => ({ ...part, end: at + written.length, isPlural: word.endsWith('s') }));
}

function tokensAt(text: string, start: number, notation: Notation): Token[] {
  const tokens: Token[] = [];
  for (
    let at = start;
    tokens.length < MOST_TOKENS;
    at = after(GAP, text, tokens[tokens.length - 1].end) ?? at
  ) {
    const mayBeDigits = /\d/.test(text[at] ?? '') || (at === start && /[.,٫]/.test(text[at]));
    const numeral = mayBeDigits && tokens.at(-1)?.kind !== 'count' && readNumeral(text, at, notation.decimal);
    const found = numeral ? [{ kind: 'count' as const, ...numeral }] : wordTokens(text, at, notation);
    if (!found) break;
    tokens.push(...found);
  }
  return tokens;
}

class Grammar {
  constructor(
    private readonly tokens: Token[],
    private readonly language: Notation['language'],
  ) {}

  private is(index: number, kind: Token['kind']): boolean {
    return this.tokens[index]?.kind === kind;
  }

  /** What may be added after a count must be less than this. */
  private roomAfter({ value, step }: Token): number {
    if (step !== undefined) return 0;
    if (value >= 200) return 100;
    if (this.language === 'fr' && [10, 60, 80].includes(value)) return value === 10 ? 10 : 20;
    return value >= 20 && value % 10 === 0 ? 10 : 0;
  }

  /** One count, or two that are said as one: "quatre-vingts", "fünfundzwanzig". */
  private count(index: number): { token: Token; next: number } {
    const [token, second, third] = this.tokens.slice(index, index + 3);
    if (this.language === 'fr' && token.value === 4 && second?.value === 20)
      return { token: { ...token, value: 80 }, next: index + 2 };
    if (
      this.language === 'de' &&
      second?.kind === 'and' &&
      third?.kind === 'count' &&
      third.end === token.end
    )
      return { token: { ...token, value: token.value + third.value, step: 1 }, next: index + 3 };
    return { token, next: index + 1 };
  }

  whole(from: number): Partial {
    const terms: NonNullable<Partial>[] = [];
    const result = (): Partial =>
      terms.length === 0
        ? null
        : { value: terms.reduce((sum, { value }) => sum + value, 0), next: terms[terms.length - 1].next };
    let room = Infinity;
    let index = from + Number(this.is(from, 'article') && this.is(from + 1, 'scale'));
    for (;;) {
      const joins = this.is(index, 'and') && (room >= 100 || ['es', 'pt', 'fr'].includes(this.language));
      const skipsZero = this.language === 'zh' && room >= 100 && this.tokens[index]?.value === 0;
      const isJoint =
        terms.length > 0 && !this.is(index + 2, 'part') && (joins || (skipsZero && this.is(index, 'count')));
      if (isJoint && (this.is(index + 1, 'count') || this.is(index + 1, 'scale'))) index++;
      if (this.is(index, 'count')) {
        const { token, next } = this.count(index);
        if (token.value >= room || (terms.length > 0 && token.value === 0)) return result();
        // In Chinese, "two hundred five" is 250.
        const isClipped =
          this.language === 'zh' &&
          this.is(index - 1, 'scale') &&
          !this.is(next, 'scale') &&
          token.step === undefined;
        terms.push({ value: token.value * (isClipped ? room / 10 : 1), next });
        [room, index] = [this.roomAfter(token), next];
      } else if (this.is(index, 'scale')) {
        const scale = this.tokens[index].value;
        const onlyCount = terms.length === 1 && terms[0].next === index && this.is(index - 1, 'count');
        const smaller = terms.splice(onlyCount ? 0 : terms.findLastIndex(({ value }) => value >= scale) + 1);
        const value = (smaller.length > 0 ? smaller.reduce((sum, term) => sum + term.value, 0) : 1) * scale;
        // In "two hundred and three hundred" a second number has begun.
        if (terms.some((term) => term.value < 10 * scale)) return result();
        terms.push({ value, next: ++index });
        room = scale;
      } else return result();
    }
  }

  private fraction(from: number): Partial {
    const bare = this.tokens[from];
    if (bare?.kind === 'part')
      return bare.value <= 4 && bare.value !== 3 ? { value: 1 / bare.value, next: from + 1 } : null;
    const above = this.is(from, 'article') ? { value: 1, next: from + 1 } : this.whole(from);
    if (!above || !this.is(above.next, 'part')) return null;
    const { value, isPlural } = this.tokens[above.next];
    // "Twenty fifth" is a place in a row.
    const isOrdinal = this.language === 'en' && above.value !== 1 && !isPlural && value !== 4;
    return isOrdinal ? null : { value: above.value / value, next: above.next + 1 };
  }

  private decimals(whole: NonNullable<Partial>): Partial {
    if (!this.is(whole.next, 'point')) return null;
    let [digits, next] = ['', whole.next + 1];
    for (let part = this.whole(next); part && this.is(next, 'count'); part = this.whole(next)) {
      const isDigit = this.tokens[next].value < 10 && this.tokens[part.next - 1].value > 100;
      digits += isDigit ? this.tokens[next].value : part.value;
      next = isDigit ? next + 1 : part.next;
      if (isDigit) break;
    }
    const value = Number(`${whole.value}.${digits}`);
    return digits && !Number.isNaN(value) ? { value, next } : null;
  }

  private mixed(whole: NonNullable<Partial>): Partial {
    const isJoined = this.is(whole.next, 'and');
    const part = (isJoined || this.language === 'de') && this.fraction(whole.next + Number(isJoined));
    if (!part || part.value >= 1) return null;
    const last = this.tokens[whole.next - 1];
    return {
      value:
        whole.value +
        part.value * (last.kind === 'scale' && (last.value >= 1e6 || last.value === 12) ? last.value : 1),
      next: part.next,
    };
  }

  private quotient(whole: NonNullable<Partial>): Partial {
    const below = this.is(whole.next, 'over') && this.whole(whole.next + 1);
    return below && below.value > 0 ? { value: whole.value / below.value, next: below.next } : null;
  }

  number(): Partial {
    const whole = this.whole(0);
    const broken = whole
      ? (this.fraction(0) ?? this.decimals(whole) ?? this.mixed(whole) ?? this.quotient(whole))
      : this.fraction(0);
    if (!broken) return whole;
    const scale = broken.next + Number(this.is(broken.next, 'article'));
    return this.is(scale, 'scale')
      ? { value: broken.value * this.tokens[scale].value, next: scale + 1 }
      : broken;
  }
}

export function readSpoken(text: string, at: number, notation: Notation): Value | null {
  const tokens = tokensAt(text, at, notation);
  const found = tokens.length > 0 && new Grammar(tokens, notation.language).number();
  if (!found) return null;
  const [{ step, value }, { end, kind }] = [tokens[0], tokens[found.next - 1]];
  const isScaledNumeral = step !== undefined && (found.next === 1 || (found.next === 2 && kind === 'scale'));
  const ownStep = Number.isInteger(found.value) ? 1 : 0;
  return { value: found.value, end, step: isScaledNumeral ? step * (found.value / value || 1) : ownStep };
}

/** Where a word such as "minus" ends, if one stands at `at`. */
export function afterWord(kind: NumberWord['kind'], text: string, at: number, notation: Notation) {
  const [token, other] = wordTokens(text, at, notation) ?? [];
  return token?.kind === kind && !other ? token.end : undefined;
}

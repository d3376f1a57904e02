// What the tagger sees of a text. Its training reads the same, so the two cannot drift apart.
import crc from 'crc-32';
import type { Mention } from '../../../src/domain/quantities/mentions';
import { folded } from '../../../src/domain/quantities/scan';

export interface Token {
  start: number;
  end: number;
  /** Rows of the tagger's table, one for each trait. */
  traits: number[];
}

/** A mention that rules cannot settle, and its tokens. `unit` is set where the unit is in doubt. */
export interface OpenMention {
  mention: Mention;
  value: number;
  unit?: number;
}

export const TRAITS = 7;
/** A token's tag depends on this many tokens to each side. */
export const REACH = 8;
const TABLE_ROWS = 8192;
const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|\S/gu;

const shapeOf = (word: string): string =>
  word
    .replace(/\p{Lu}/gu, 'A')
    .replace(/[\p{Ll}\p{Lo}\p{M}]/gu, 'a')
    .replace(/\d/g, '9')
    .replace(/(.)\1{4,}/gu, '$1$1$1$1');

/** What the parser made of a token. */
function roleOf(start: number, end: number, mention?: Mention): string {
  if (!mention || end <= mention.start) return '';
  const { number, unit, isQuantity, unitHolds } = mention;
  const kind = unit ? `${unit.isWeak} ${unitHolds}` : 'bare';
  return `${start < number.end ? 'value' : 'unit'} ${isQuantity} ${kind}`;
}

export const isOpen = ({ unit }: Mention): boolean => !unit || unit.isWeak;

/** Only the tokens within reach of an open mention: the rest would change no tag that is asked for. */
export function tokensAround(written: string, mentions: Mention[]): { tokens: Token[]; open: OpenMention[] } {
  const text = folded(written);
  const words = [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
  const owners: (Mention | undefined)[] = [];
  const isNeeded = new Uint8Array(words.length);
  let next = 0;
  for (const [index, { start, end }] of words.entries()) {
    const endOf = ({ unit, number }: Mention): number => unit?.end ?? number.end;
    while (next < mentions.length && endOf(mentions[next]) <= start) next++;
    const owner = next < mentions.length && mentions[next].start < end ? mentions[next] : undefined;
    owners.push(owner);
    if (owner && isOpen(owner)) isNeeded.fill(1, Math.max(0, index - REACH), index + REACH + 1);
  }
  const tokens: Token[] = [];
  const open: OpenMention[] = [];
  for (const [index, { word, start, end }] of words.entries()) {
    if (!isNeeded[index]) continue;
    const [owner, lower] = [owners[index], word.toLowerCase()];
    if (owner && isOpen(owner)) {
      if (open.at(-1)?.mention !== owner) open.push({ mention: owner, value: tokens.length });
      else if (start >= owner.number.end && word !== '-') open[open.length - 1].unit ??= tokens.length;
    }
    const isNumber = /^\d/.test(word);
    const spaces = [text[start - 1], text[end]].map((sign) =>
      sign === undefined || sign === '\n' ? 2 : Number(sign === ' '),
    );
    const traits = [
      isNumber && word.length > 1 ? `${word.slice(0, word.length === 4 ? 2 : 1)}${shapeOf(word)}` : lower,
      isNumber ? '' : lower.slice(0, 3),
      isNumber ? '' : lower.slice(-2),
      shapeOf(word),
      spaces.join(),
      roleOf(start, end, owner),
      owner?.unit?.unit.si ?? '-',
    ];
    tokens.push({
      start,
      end,
      traits: traits.map((trait, kind) => 1 + ((crc.str(trait, kind + 1) >>> 0) % (TABLE_ROWS - 1))),
    });
  }
  return { tokens, open };
}

// Words and signs beside a quantity that make it mean another, as in "twice 6 N" and "5 °C below freezing".
import type { Quantity } from './quantity';
import { folded, leadUpTo } from './scan';

const BEFORE = [
  /\b(?:twice|thrice|double|triple|half(?: of)?|root(?: of)?|(?:square|cube) of|up ?to|neg|-?ve) $/i,
  /(?:[∛∜±]|\+ ?\/? ?[-−–]|\([-−–]\)) ?$/,
  // "x - 12" is unfinished, and "x² = 12" is not yet x.
  /(?<![\p{L}\d'])[xyz](?: [-−–]|(?:[²³]|\^[23]) ?=) ?$/u,
  /\b(?:don'?t|do not) think(?: \S+){0,3} $/i,
];
const AFTER = [
  /^ \(?(?:squared|cubed|negative|minus|less|below freezing|and a bit|pairs|tens|hundreds|thousands)\b/i,
  /^ (?:is|was) ?(?:wrong|incorrect|false|not|n't)\b/i,
  /^(?: ?[≠<>]| x\b| [-−–] [xyz]\b|[ ,.?!-]*(?:no|sorry|wait|actually|I mean)\b[^\d.]{0,12}\d)/i,
];
const BEFORE_YEAR = /\b(?:before|after) $/i;
const AFTER_YEAR = /^ ?B\.?C\b|^ ?BCE\b/i;

export function isModified(written: string, { start, end, unit }: Quantity): boolean {
  const [lead, rest] = [folded(leadUpTo(written, start)), folded(written.slice(end, end + 32))];
  if (unit.symbol === '' && (BEFORE_YEAR.test(lead) || AFTER_YEAR.test(rest))) return true;
  return BEFORE.some((pattern) => pattern.test(lead)) || AFTER.some((pattern) => pattern.test(rest));
}

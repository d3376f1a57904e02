import { distance } from 'fastest-levenshtein';
import { sum } from 'simple-statistics';
import { CROSSED_OUT } from '../../src/domain/handwriting/transcript';
import { percent } from '../report';

export type Fold = (text: string) => string;

/** IAM's usual folding of the spaces round punctuation. Case counts, and its `#` is a crossed-out word. */
export const asProse: Fold = (text) =>
  text
    .replaceAll(CROSSED_OUT, '#')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?([.,;:!?'"()-]) ?/g, '$1')
    .replaceAll(" n't", "n't");
export const asCode: Fold = (text) => text.toLowerCase().replace(/\s/g, '');
export const asDigits: Fold = (text) => text.replace(/\D/g, '');

export interface Attempt {
  truth: string;
  text: string;
  sure: boolean;
}

/** With half the width of its 95 % interval, taking the attempts as independent. */
function errorRate(attempts: Attempt[], fold: Fold): { rate: number; margin: number } {
  const edits = attempts.map(({ truth, text }) => distance(fold(truth), fold(text)));
  const lengths = attempts.map(({ truth }) => fold(truth).length);
  const rate = sum(edits) / sum(lengths);
  const misses = edits.map((count, index) => count - rate * lengths[index]);
  return { rate, margin: (1.96 * Math.hypot(...misses)) / sum(lengths) };
}

export const characterError = (attempts: Attempt[], fold: Fold): number => errorRate(attempts, fold).rate;

const whollyRight = (attempts: Attempt[], fold: Fold): number =>
  attempts.filter(({ truth, text }) => fold(truth) === fold(text)).length / attempts.length;

export const ERROR_HEADINGS = [
  'Count',
  'Character error',
  'Wholly right',
  'Sure',
  'Wholly right among the sure',
];

const withMargin = (share: number, margin: number): string =>
  `${(100 * share).toFixed(1)} ± ${percent(margin)}`;

export function errorCells(attempts: Attempt[], fold: Fold): (string | number)[] {
  const sure = attempts.filter((attempt) => attempt.sure);
  const { rate, margin } = errorRate(attempts, fold);
  const right = whollyRight(attempts, fold);
  return [
    attempts.length,
    withMargin(rate, margin),
    withMargin(right, 1.96 * Math.sqrt((right * (1 - right)) / attempts.length)),
    percent(sure.length / attempts.length),
    sure.length > 0 ? `${Math.round(whollyRight(sure, fold) * sure.length)} of ${sure.length}` : '',
  ];
}

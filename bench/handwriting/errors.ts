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

export function characterError(attempts: Attempt[], fold: Fold): number {
  const edits = attempts.map(({ truth, text }) => distance(fold(truth), fold(text)));
  return sum(edits) / sum(attempts.map(({ truth }) => fold(truth).length));
}

export const whollyRight = (attempts: Attempt[], fold: Fold): number =>
  attempts.filter(({ truth, text }) => fold(truth) === fold(text)).length / attempts.length;

export const ERROR_HEADINGS = [
  'Count',
  'Character error',
  'Wholly right',
  'Sure',
  'Wholly right among the sure',
];

export function errorCells(attempts: Attempt[], fold: Fold): (string | number)[] {
  const sure = attempts.filter((attempt) => attempt.sure);
  const shares = [characterError(attempts, fold), whollyRight(attempts, fold), sure.length / attempts.length];
  return [attempts.length, ...shares.map(percent), sure.length > 0 ? percent(whollyRight(sure, fold)) : ''];
}

import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { MARKED_ROW, type MarkedRow } from '../drive/answer-rows';
import { dataPath, onData, readRows } from '../public-data';

export type PublicRow = MarkedRow & { scores?: number[] };

export const UNSEEN_QUESTIONS = 'scientsbank.test_unseen_questions';
export const UNSEEN_DOMAINS = 'scientsbank.test_unseen_domains';

/** No model or threshold has seen any of these questions. */
export const NEW_QUESTIONS = {
  'SciEntsBank, unseen questions': UNSEEN_QUESTIONS,
  'SciEntsBank, unseen domains': UNSEEN_DOMAINS,
  'Beetle, unseen questions': 'beetle.test_unseen_questions',
  Powergrading: 'powergrading.all',
  Mohler: 'mohler.all',
  'SAF, unseen questions': 'saf_en.test_unseen_questions',
};

export const hasShortAnswers = (): boolean => existsSync(dataPath('short-answers'));

export const onShortAnswers = onData('short-answers');

/** A file such as `asap_sas.train`, with each row's question inline. */
export function publicRows(file: string): PublicRow[] {
  const apart = dataPath(`short-answers/${file.split('.')[0]}.questions.json`);
  const questions = existsSync(apart) ? JSON.parse(readFileSync(apart, 'utf8')) : {};
  return readRows<{ question_id: string; scores?: number[] }>(`short-answers/${file}.jsonl.gz`).map((row) => {
    const { question, context } = questions[row.question_id] ?? {};
    const step = file.startsWith('saf') ? 0.25 : 1;
    return { ...v.parse(MARKED_ROW, { question, context, step, ...row }), scores: row.scores };
  });
}

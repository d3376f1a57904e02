import { existsSync, readFileSync } from 'node:fs';
import crc from 'crc-32';
import { dataPath, onData, readRows } from '../public-data';

export type Corpus = 'asap2' | 'persuade2' | 'asap-aes' | 'ellipse';
export type Split = 'train' | 'val' | 'test';

export interface PublicEssay {
  id: string;
  set: Corpus;
  split: Split;
  prompt_id: string;
  prompt: string;
  /** Empty: the figures are for the assignment alone. */
  source_text: string;
  essay: string;
  score: number;
  min_score: number;
  max_score: number;
  traits?: Record<string, number>;
  groups?: Record<string, string>;
}

/** As in models/training/essays/corpus.py: no weight or cut point has seen these prompts. */
export const LEFT_OUT: [Corpus, prompt: string][] = [
  ['persuade2', 'phones-and-driving'],
  ['asap-aes', '1'],
  ['asap-aes', '5'],
];

export const hasEssays = (): boolean => existsSync(dataPath('essays'));
export const onEssays = onData('essays');

const corpora = new Map<Corpus, PublicEssay[]>();

/** With each assignment inline, in the order of a hash, so that the first few are a fixed sample. */
export function publicEssays(corpus: Corpus, ...splits: Split[]): PublicEssay[] {
  const { prompts } = JSON.parse(readFileSync(dataPath(`essays/${corpus}.prompts.json`), 'utf8'));
  const rows =
    corpora.get(corpus) ??
    readRows<PublicEssay>(`essays/${corpus}.jsonl.gz`)
      .map((row) => ({ ...row, source_text: '', prompt: prompts[row.prompt_id]?.assignment ?? '' }))
      .sort((a, b) => crc.str(`${a.id}`) - crc.str(`${b.id}`));
  corpora.set(corpus, rows);
  return rows.filter(({ split }) => splits.includes(split));
}

export function byPrompt<Row extends PublicEssay>(rows: Row[]): Row[][] {
  const prompts = [...new Set(rows.map((row) => row.prompt_id))].sort();
  return prompts.map((prompt) => rows.filter((row) => row.prompt_id === prompt));
}

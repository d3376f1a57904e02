// The spelling and grammar checker, on sentences whose errors people marked.
import { existsSync } from 'node:fs';
import { readSource } from '../scripts/packs/sources';
import { PACKS } from '../src/domain/packs/manifest';
import type { Span } from '../src/domain/written/suggestion';
import { type Checker, loadChecker } from '../workers/language/signals/grammar/checker';
import { errorsIn } from '../workers/language/signals/grammar/errors';
import { dataPath, readRows } from './public-data';
import { type BenchOptions, table } from './report';

const FOLDER = dataPath('grammar');
const SETS = { realec: 'REALEC, learners’ essays', cweb: 'CWEB, web pages' };

interface Sentence {
  text: string;
  errors: Span[];
}

/** The spaces that tokenising put in. */
const ADDED_SPACE = / (?=[.,;:!?)%]|n't\b|['’](?:s|re|ve|ll|d|m)\b)|(?<=[($]) /g;

function detokenised({ text, errors }: Sentence): Sentence {
  const at = (codePoint: number) => {
    const offset = [...text].slice(0, codePoint).join('').length;
    return offset - [...text.matchAll(ADDED_SPACE)].filter(({ index }) => index < offset).length;
  };
  const places = new Map(
    errors.map(({ start, end }) => [`${start} ${end}`, { start: at(start), end: at(end) }]),
  );
  return { text: text.replace(ADDED_SPACE, ''), errors: [...places.values()] };
}

function testSentences(set: string): Sentence[] {
  return readRows<Sentence & { split: string }>(`grammar/${set}.jsonl.gz`)
    .filter((row) => row.split === 'test')
    .map(detokenised);
}

const touch = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)} % of ${whole}`;

async function measure(sentences: Sentence[], check: Checker): Promise<(string | number)[]> {
  const results = [];
  for (const sentence of sentences)
    results.push({ ...sentence, alarms: await errorsIn(sentence.text, check, new Set()) });
  const caught = results.flatMap(({ errors, alarms }) =>
    errors.map((error) => alarms.some((alarm) => touch(alarm, error))),
  );
  const right = results.flatMap(({ errors, alarms }) =>
    alarms.map((alarm) => errors.some((error) => touch(alarm, error))),
  );
  const alarmed = results.filter(({ errors }) => errors.length === 0).map(({ alarms }) => alarms.length > 0);
  return [
    sentences.length,
    ...[caught, right, alarmed].map((all) => percent(all.filter(Boolean).length, all.length)),
  ];
}

export async function grammarAccuracy({ count }: BenchOptions): Promise<string> {
  if (!existsSync(FOLDER)) return `Skipped: there is no ${FOLDER}. Set CHALKMARK_DATA.`;
  const check = await loadChecker(await readSource(PACKS.grammar.files[0]));
  const rows = [];
  for (const [set, name] of Object.entries(SETS)) {
    rows.push([name, ...(await measure(testSentences(set).slice(0, count), check))]);
  }
  return table(
    ['Test set', 'Sentences', 'Errors caught', 'Alarms on a marked error', 'Clean sentences with an alarm'],
    rows,
  );
}

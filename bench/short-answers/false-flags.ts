// How often an answer that people gave full marks is flagged as bad input.
import { existsSync, readFileSync } from 'node:fs';
import { exampleTask } from '../workers/language/example-task';
import { flagger } from '../workers/language/flags';
import { tally } from '../workers/language/text/counts';
import { dataPath, readRows } from './public-data';
import { table } from './report';

const SETS = ['scientsbank', 'beetle', 'saf_en', 'asap_sas'];

interface Row {
  question_id: string;
  question?: string;
  references?: string[];
  answer: string;
  score: number;
  max_score: number;
}

function flagsOfRightAnswers(set: string): (string | undefined)[] {
  const apart = dataPath(`short-answers/${set}.questions.json`);
  const questions = existsSync(apart) ? JSON.parse(readFileSync(apart, 'utf8')) : {};
  const flaggers: Record<string, ReturnType<typeof flagger>> = {};
  return readRows<Row>(`short-answers/${set}.train.jsonl.gz`)
    .filter((row) => row.score === row.max_score)
    .map((row) => {
      const { question, context = '' } = questions[row.question_id] ?? row;
      flaggers[row.question_id] ??= flagger(exampleTask(question, row.references ?? [], { context }));
      return flaggers[row.question_id](row.answer);
    });
}

export async function falseFlags(): Promise<string> {
  const folder = dataPath('short-answers');
  if (!existsSync(folder)) return `Skipped: there is no ${folder}. Set CHALKMARK_DATA.`;
  const rows = SETS.map((set) => {
    const all = flagsOfRightAnswers(set);
    const flags = all.filter((flag) => flag !== undefined);
    const kinds = [...tally(flags, (flag) => flag)].map(([flag, count]) => `${count} ${flag}`);
    return [set, all.length, `${((100 * flags.length) / all.length).toFixed(2)} %`, kinds.join(', ')];
  });
  return table(['Training set', 'Right answers', 'Flagged', 'As'], rows);
}

// How often an answer that people gave full marks is flagged as bad input.
import { flagger } from '../../workers/language/flags';
import { tally } from '../../workers/language/text/counts';
import { questionsOf } from '../drive/answer-rows';
import { table } from '../report';
import { publicRows } from './sets';

const SETS = ['scientsbank', 'beetle', 'saf_en', 'asap_sas'];

export async function falseFlags(): Promise<string> {
  const rows = SETS.map((set) => {
    const right = publicRows(`${set}.train`).filter((row) => row.score === row.max_score);
    const flags = questionsOf(right)
      .flatMap(({ task, texts }) => texts.map(flagger(task)))
      .filter((flag) => flag !== undefined);
    const kinds = [...tally(flags, (flag) => flag)].map(([flag, count]) => `${count} ${flag}`);
    return [set, right.length, `${((100 * flags.length) / right.length).toFixed(2)} %`, kinds.join(', ')];
  });
  return table(['Training set', 'Right answers', 'Flagged', 'As'], rows);
}

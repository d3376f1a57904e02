import { sum } from 'simple-statistics';
import { markRows, withPacks } from '../drive/marking';
import { RACE_HEADINGS, raceWithPeer } from '../peer-command';
import { type BenchOptions, table } from '../report';
import { publicRows, UNSEEN_DOMAINS } from './sets';

const LOADS: [title: string, file: string, answers: number][] = [
  ['SciEntsBank UD', UNSEEN_DOMAINS, 200],
  ['Mohler', 'mohler.all', 150],
  ['SAF', 'saf_en.test_unseen_questions', 50],
];

export function answerSpeed(options: BenchOptions): Promise<string> {
  return withPacks(async (driver) => {
    const cells: (string | number)[][] = [];
    for (const [title, file, usual] of LOADS) {
      const rows = publicRows(file).slice(0, options.count ?? usual);
      const time = async (): Promise<number> => sum((await markRows(driver, rows)).map(({ ms }) => ms));
      cells.push([title, rows.length, ...(await raceWithPeer(rows, time, options))]);
    }
    return table(['Set', 'Answers', ...RACE_HEADINGS], cells);
  });
}

import { sum } from 'simple-statistics';
import type { MarkedRow } from '../drive/answer-rows';
import { Refusal } from '../drive/driver';
import { markRows, withPacks } from '../drive/marking';
import { peerLines } from '../peer-command';
import { type BenchOptions, median, table } from '../report';
import { publicRows, UNSEEN_DOMAINS } from './sets';

const LOADS: [title: string, file: string, answers: number][] = [
  ['SciEntsBank UD', UNSEEN_DOMAINS, 200],
  ['Mohler', 'mohler.all', 150],
  ['SAF', 'saf_en.test_unseen_questions', 50],
];

/** The peer's last line of output is the milliseconds that it took, start-up aside. */
const timePeer = (command: string, rows: MarkedRow[]): number => Number(peerLines(command, rows).at(-1));

export function answerSpeed({ peer, rounds, count }: BenchOptions): Promise<string> {
  if (peer && !peer.includes('{input}'))
    throw new Refusal('--peer needs {input} where the file of answers goes.');
  return withPacks(async (driver) => {
    const cells: (string | number)[][] = [];
    for (const [title, file, usual] of LOADS) {
      const rows = publicRows(file).slice(0, count ?? usual);
      const [ours, theirs]: number[][] = [[], []];
      for (let round = 0; round < rounds; round++) {
        ours.push(sum((await markRows(driver, rows)).map(({ ms }) => ms)));
        if (peer) theirs.push(timePeer(peer, rows));
      }
      const rate = (times: number[]): string => ((1000 * rows.length) / median(times)).toFixed(1);
      const against = peer ? [rate(theirs), `${(median(theirs) / median(ours)).toFixed(2)}×`] : ['', ''];
      cells.push([title, rows.length, rate(ours), ...against]);
    }
    return table(['Set', 'Answers', 'Chalkmark, a second', 'Peer, a second', 'Times faster'], cells);
  });
}

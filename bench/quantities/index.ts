import { existsSync } from 'node:fs';
import { type Driver, Refusal } from '../drive/driver';
import { withPacks } from '../drive/marking';
import { quantityLines } from '../drive/quantities';
import { peerLines } from '../peer-command';
import { dataPath } from '../public-data';
import { type BenchOptions, median, table } from '../report';
import { hasShortAnswers } from '../short-answers/sets';
import { changedTable, modelWrittenTrials, publicTrials } from './changed';
import { type FoundSpan, type LabelledText, labelledTexts, QUANTITY_SETS, scoreSpans } from './spans';

interface Line {
  quantities: FoundSpan[];
  ms: number;
}

type Finder = (rows: LabelledText[]) => Promise<Line[]>;

const withoutLabels = (rows: LabelledText[]) => rows.map(({ id, lang, text }) => ({ id, lang, text }));

/** The peer takes and prints what `drive quantities` does. */
const runPeer = (command: string, rows: LabelledText[]): Line[] =>
  peerLines(command, withoutLabels(rows)).map((line) => JSON.parse(line));

function findersOf(driver: Driver, peer?: string): [string, Finder][] {
  const finders: [string, Finder][] = [
    ['Tagger and parser', (rows) => quantityLines(driver, withoutLabels(rows))],
    ['Parser alone', (rows) => quantityLines(driver, withoutLabels(rows), true)],
  ];
  return peer ? [...finders, ['Peer', async (rows) => runPeer(peer, rows)]] : finders;
}

async function spanTable(finders: [string, Finder][]): Promise<string> {
  const lines: string[][] = [];
  for (const set of QUANTITY_SETS) {
    const rows = labelledTexts(set, 'test');
    for (const [name, find] of finders) {
      const { overlap, paired, exact, value, unit } = scoreSpans(
        rows,
        (await find(rows)).map(({ quantities }) => quantities),
      );
      lines.push([
        set,
        name,
        ...[overlap, paired, exact, value, unit].map((score) =>
          Number.isNaN(score) ? '' : score.toFixed(3),
        ),
      ]);
    }
  }
  return table(['Test split', 'Finder', 'Overlap F1', 'One-to-one F1', 'Exact F1', 'Value', 'Unit'], lines);
}

async function speedTable(finders: [string, Finder][], rounds: number): Promise<string> {
  const rows = QUANTITY_SETS.flatMap((set) => labelledTexts(set, 'test'));
  const rates = finders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, [, find]] of finders.entries())
      rates[index].push((1000 * rows.length) / (await find(rows)).reduce((sum, { ms }) => sum + ms, 0));
  }
  const peerRate = rates[2] && median(rates[2]);
  return table(
    [`All ${rows.length} test texts`, 'Texts a second', 'Times the peer'],
    finders.map(([name], index) => [
      name,
      median(rates[index]).toFixed(0),
      peerRate ? `${(median(rates[index]) / peerRate).toFixed(1)}×` : '',
    ]),
  );
}

export function quantityBenchmark({ peer, rounds, verbose }: BenchOptions): Promise<string> {
  if (peer && !peer.includes('{input}'))
    throw new Refusal('--peer needs {input} where the file of texts goes.');
  return withPacks(async (driver) => {
    const finders = findersOf(driver, peer);
    const found = existsSync(dataPath('quantities'))
      ? [await spanTable(finders), await speedTable(finders, rounds)]
      : [`Skipped: there is no ${dataPath('quantities')}. Set CHALKMARK_DATA.`];
    const sets = {
      'Model-written': modelWrittenTrials(),
      ...(hasShortAnswers() ? { Public: publicTrials() } : {}),
    };
    return [...found, await changedTable(driver, sets, verbose)].join('\n\n');
  });
}

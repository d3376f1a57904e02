import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CALLER_FOLDER } from './command-line';
import { Refusal } from './drive/driver';
import { type BenchOptions, median } from './report';

/** Runs an outside program with the rows as the JSONL file `{input}`, and gives the lines that it prints. */
export function peerLines(command: string, rows: object[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'chalkmark-peer-'));
  const input = join(folder, 'rows.jsonl');
  try {
    writeFileSync(input, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
    const line = command.replaceAll('{input}', `"${input}"`);
    return execSync(line, { cwd: CALLER_FOLDER, encoding: 'utf8', maxBuffer: 1e8 }).trim().split('\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const RACE_HEADINGS = ['Chalkmark, a second', 'Peer, a second', 'Times faster'];

/** Times both in turns. The peer's last line of output is the milliseconds that it took, start-up aside. */
export async function raceWithPeer(
  rows: object[],
  timeOurs: () => Promise<number>,
  { peer, rounds }: BenchOptions,
): Promise<string[]> {
  if (peer && !peer.includes('{input}'))
    throw new Refusal('--peer needs {input} where the file of rows goes.');
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(await timeOurs());
    if (peer) theirs.push(Number(peerLines(peer, rows).at(-1)));
  }
  const rate = (times: number[]): string => ((1000 * rows.length) / median(times)).toFixed(1);
  return [
    rate(ours),
    ...(peer ? [rate(theirs), `${(median(theirs) / median(ours)).toFixed(2)}×`] : ['', '']),
  ];
}

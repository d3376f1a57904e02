import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CALLER_FOLDER } from './command-line';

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

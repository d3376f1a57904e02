import { InputError } from '../domain/input-error';
import type { Version } from '../domain/questions/question';
import type { KeyEntry } from '../domain/questions/set-key';
import { finishKey, type KeyLine, parseVersion, versionLabel } from './key-answers';
import { tableKeyLines } from './key-table';
import { typedKeyLines } from './key-typed';
import { readTextOrSheets, type Sheet } from './table';
import { splitRows } from './table-text';

/**
 * A typed or pasted key; no text gives no entries. One that names no version is for `unnamedVersion`.
 * Throws an InputError that names the line of anything unclear.
 */
export function parseKeyText(text: string, unnamedVersion: Version = 'A'): KeyEntry[] {
  const entries = finishKey(tableKeyLines(splitRows(text)) ?? typedKeyLines(text), unnamedVersion);
  if (entries.length === 0 && /\p{L}/u.test(text)) throw new InputError('input:noKey');
  return entries;
}

export async function readKeyFile(file: File, unnamedVersion: Version = 'A'): Promise<KeyEntry[]> {
  const content = await readTextOrSheets(file);
  const entries =
    typeof content === 'string'
      ? parseKeyText(content, unnamedVersion)
      : finishKey(workbookLines(content), unnamedVersion);
  if (entries.length === 0) throw new InputError('input:noKey');
  return entries;
}

/** Sheets named "Version A", "Version B" and so on are one version each. Otherwise the first table is the key. */
function workbookLines(sheets: Sheet[]): KeyLine[] {
  const versions = sheets.filter(({ name }) => versionLabel(name));
  if (versions.length > 1) {
    return versions.flatMap(({ name, rows }) =>
      (tableKeyLines(rows) ?? looseLines(rows)).map((entry) => ({
        ...entry,
        version: parseVersion(name, entry.line),
      })),
    );
  }
  for (const { rows } of sheets) {
    const lines = tableKeyLines(rows);
    if (lines) return lines;
  }
  return looseLines(sheets[0].rows);
}

function looseLines(rows: string[][]): KeyLine[] {
  const firstColumn = Math.min(
    ...rows.map((cells) => cells.findIndex(Boolean)).filter((column) => column >= 0),
  );
  return typedKeyLines(rows.map((cells) => cells.slice(firstColumn).join('\t')).join('\n'));
}

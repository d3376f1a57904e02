import { isTooLong, MOST_CHARACTERS, MOST_WORDS } from '../../domain/essays/task';
import { InputError } from '../../domain/input-error';
import { plainText } from '../plain-text';
import { docxText } from './docx';

export const ESSAY_LIMITS = { files: 2000, megabytes: 30 } as const;
/** The most that a character takes in any encoding. */
const BYTES_A_CHARACTER = 4;

/** What Word, LibreOffice, Windows and macOS leave in a folder. */
export function isClutter({ name }: File): boolean {
  return /^(~\$|\.)|\.tmp$|^(thumbs\.db|desktop\.ini)$/i.test(name);
}

function tidied(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .split(/\r\n?|[\n\v\f\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Null if it is too long to be worth opening. A Word file is known by its bytes, whichever of the two endings it has. */
function textIn(bytes: Uint8Array, name: string): string | null {
  const isZipped = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  if (isZipped || (/\.docx$/i.test(name) && bytes.length > 0)) return docxText(bytes);
  return bytes.length > BYTES_A_CHARACTER * MOST_CHARACTERS ? null : plainText(bytes);
}

/** The essay in a .txt or .docx file. Throws an InputError that names the file. */
export async function readEssayFile(file: File, name = file.name): Promise<string> {
  const refusal = (cause: string, limit = 0): InputError =>
    new InputError(`essays:refusal.${cause}`, { name, limit });
  if (!/\.(txt|docx)$/i.test(name)) throw refusal('otherKind');
  if (file.size > ESSAY_LIMITS.megabytes * 2 ** 20) throw refusal('tooLarge', ESSAY_LIMITS.megabytes);
  let found: string | null;
  try {
    found = textIn(new Uint8Array(await file.arrayBuffer()), name);
  } catch {
    throw refusal('unreadable');
  }
  const text = found === null ? null : tidied(found);
  if (text === null || isTooLong(text)) throw refusal('tooLong', MOST_WORDS);
  if (text === '') throw refusal('empty');
  return text;
}

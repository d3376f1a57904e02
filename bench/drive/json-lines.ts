import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { Refusal, requireFile } from './driver';

/** One object a line, gzipped or not. A line that does not fit the schema refuses the file. */
export function readJsonLines<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
): v.InferOutput<Schema>[] {
  const bytes = readFileSync(requireFile(path));
  const lines = new TextDecoder().decode(path.endsWith('.gz') ? gunzipSync(bytes) : bytes).split('\n');
  const line = v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema);
  return lines.flatMap((text, index) => {
    if (text.trim() === '') return [];
    const { success, output, issues } = v.safeParse(line, text);
    if (success) return [output];
    const field = v.getDotPath(issues[0]);
    throw new Refusal(`${path}, line ${index + 1}${field ? `, ${field}` : ''}: ${issues[0].message}`);
  });
}

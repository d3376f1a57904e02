import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/build';

/** A git-ignored folder for pictures that are slow to make. It starts empty again when one of `sources` changes. */
export function cacheFolder(name: string, sources: string[]): string {
  const hash = createHash('sha256');
  for (const source of sources) {
    const files = source.includes('.')
      ? ['']
      : readdirSync(join(ROOT, source)).filter((file) => !file.includes('.test.'));
    for (const file of files) hash.update(readFileSync(join(ROOT, source, file)));
  }
  const parent = join(ROOT, '.cache', name);
  const current = hash.digest('hex').slice(0, 8);
  mkdirSync(join(parent, current), { recursive: true });
  for (const old of readdirSync(parent).filter((folder) => folder !== current)) {
    rmSync(join(parent, old), { recursive: true, force: true });
  }
  return join(parent, current);
}

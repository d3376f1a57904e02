// Writes the sizes and hashes of models/manifest.json again. A new file needs only its `name` and `from`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKS, partsOf, total } from '../../src/domain/packs/manifest';
import { ROOT } from '../build';
import { sha256, splitFile } from './gather';
import { isFromHub, readSource } from './sources';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

for (const [name, pack] of Object.entries(PACKS)) {
  for (const file of pack.files) {
    // A hub's file stays pinned until its hash is deleted.
    if (isFromHub(file.from) && file.sha256) continue;
    const bytes = await readSource(file);
    if (sha256(bytes) !== file.sha256) Object.assign(file, splitFile(bytes));
  }
  const parts = partsOf(pack);
  console.log(
    `${name}: ${megabytes(total(parts, 'bytes'))} installed, ${megabytes(total(parts, 'downloadBytes'))} to download`,
  );
}
writeFileSync(join(ROOT, 'models/manifest.json'), `${JSON.stringify(PACKS, null, 2)}\n`);

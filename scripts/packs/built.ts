import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACK_NAMES, PACKS, type PackName, partPath, partsOf } from '../../src/domain/packs/manifest';
import { DIST } from '../build';

/** The packs that the last build holds. */
export function builtPacks(): PackName[] {
  return PACK_NAMES.filter((name) =>
    partsOf(PACKS[name]).every((part) => existsSync(join(DIST, partPath(part)))),
  );
}

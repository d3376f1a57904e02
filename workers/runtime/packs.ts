// Reads installed packs. This is all that a worker with models needs of the store.
import { PACKS, type PackName, partsOf, total } from '../../src/domain/packs/manifest';
import type { StoredPack } from '../../src/domain/packs/status';
import { type Bytes, packVersion, readClaim, readPart, storedParts } from './shelf';

export async function storedPack(name: PackName): Promise<StoredPack> {
  const [claim, held] = await Promise.all([readClaim(name), storedParts.names()]);
  const missing = partsOf(PACKS[name]).filter(({ sha256 }) => !held.has(sha256));
  const missingBytes = total(missing, 'downloadBytes');
  if (!claim) return { state: 'absent', missingBytes };
  if (missing.length === 0) return { state: 'installed', missingBytes };
  const hasChanged = missing.some(({ sha256 }) => !claim.parts.includes(sha256));
  return { state: claim.wasWhole && hasChanged ? 'outdated' : 'partial', missingBytes };
}

const isInstalled = async (name: PackName): Promise<boolean> =>
  (await storedPack(name)).state === 'installed';

/** A digest of the pack's files, for the keys of whatever is computed with them. */
export async function installedVersion(name: PackName): Promise<string | null> {
  return (await isInstalled(name)) ? packVersion(PACKS[name]) : null;
}

/** Null unless the whole pack is installed. Throws for a file that the pack does not list. */
export async function readPackFile(name: PackName, fileName: string): Promise<Bytes | null> {
  const file = PACKS[name].files.find((listed) => listed.name === fileName);
  if (!file) throw new Error(`The pack ${name} lists no file ${fileName}`);
  if (!(await isInstalled(name))) return null;
  const whole = new Uint8Array(file.bytes);
  let offset = 0;
  for (const part of file.parts) {
    const bytes = await readPart(part);
    if (!bytes) return null;
    whole.set(bytes, offset);
    offset += part.bytes;
  }
  return whole;
}

export async function requirePackFile(name: PackName, fileName: string): Promise<Bytes> {
  const bytes = await readPackFile(name, fileName);
  if (!bytes) throw new Error(`The pack ${name} has lost ${fileName}`);
  return bytes;
}

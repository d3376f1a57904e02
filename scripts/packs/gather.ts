// Turns the manifest's sources into gzipped parts in an ignored cache.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Pack, type PackFile, type Part, partPath } from '../../src/domain/packs/manifest.js';
import { ROOT } from '../build.js';
import { isFromHub, readSource } from './sources.js';

/** At most this much is lost when a connection drops. */
const PART_BYTES = 2_000_000;

export const sha256 = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex');

export const cachedPart = (part: Pick<Part, 'sha256'>): string => join(ROOT, '.cache', partPath(part));

function cachePart(bytes: Uint8Array): Part {
  const hash = sha256(bytes);
  const path = cachedPart({ sha256: hash });
  if (!existsSync(path)) {
    // Renamed into place, so that a build that is stopped leaves no half part.
    const draft = `${path}.${crypto.randomUUID()}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, gzipSync(bytes));
    renameSync(draft, path);
  }
  return { sha256: hash, bytes: bytes.length, downloadBytes: statSync(path).size };
}

/** Caches the file's parts, and returns what the manifest says of it. */
export function splitFile(bytes: Uint8Array): Pick<PackFile, 'bytes' | 'sha256' | 'parts'> {
  const parts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, index) =>
    cachePart(bytes.subarray(index * PART_BYTES, (index + 1) * PART_BYTES)),
  );
  return { bytes: bytes.length, sha256: sha256(bytes), parts };
}

async function gatherFromProject(file: PackFile): Promise<void> {
  if (splitFile(await readSource(file)).sha256 !== file.sha256)
    throw new Error(`${file.from} is not as models/manifest.json lists it. Run npm run packs.`);
}

async function gatherFromHub(file: PackFile): Promise<void> {
  if (file.parts.every((part) => existsSync(cachedPart(part)))) return;
  const bytes = await readSource(file);
  if (sha256(bytes) !== file.sha256) throw new Error('it does not have the pinned hash');
  splitFile(bytes);
}

/** False, with a warning, if the hub does not give its files. Throws if the manifest is stale. */
export async function gatherPack(name: string, { files }: Pack): Promise<boolean> {
  for (const file of files.filter(({ from }) => !isFromHub(from))) await gatherFromProject(file);
  for (const file of files.filter(({ from }) => isFromHub(from))) {
    try {
      await gatherFromHub(file);
    } catch (error) {
      console.warn(`The pack "${name}" is left out. Could not get ${file.from}: ${(error as Error).message}`);
      console.warn('To add it later, with the hub in reach: npm run packs && npm run build');
      return false;
    }
  }
  return true;
}

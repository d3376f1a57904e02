import { PACKS, type PackName, type Part, partsOf, total } from '../../src/domain/packs/manifest';
import type { OnProgress } from '../../src/domain/packs/status';
import { PackError } from './pack-error';
import { type Bytes, type Claim, claims, readClaim, storedParts } from './shelf';

/** Gives a part's checked bytes, or throws a `PackError`. */
export type PartSource = (part: Part, onProgress: OnProgress) => Promise<Bytes>;

/** Across tabs. The browser frees the lock of a worker that is ended. */
async function inTurn(subject: string, work: () => Promise<void>): Promise<void> {
  await navigator.locks.request(`chalkmark-packs/${subject}`, work);
}

const hashesOf = (name: PackName): string[] => partsOf(PACKS[name]).map(({ sha256 }) => sha256);

async function clearUnclaimed(): Promise<void> {
  const wanted = new Set<string>();
  for (const name of await claims.names()) {
    const claim = name in PACKS && (await readClaim(name));
    // The claim's own list may be that of another release, open in another tab.
    if (claim) for (const hash of [...claim.parts, ...hashesOf(name as PackName)]) wanted.add(hash);
    else await claims.delete(name);
  }
  for (const hash of await storedParts.names()) if (!wanted.has(hash)) await storedParts.delete(hash);
}

function setClaim(name: PackName, claim: Claim | null): Promise<void> {
  return inTurn('claims', async () => {
    await (claim ? claims.put(name, JSON.stringify(claim)) : claims.delete(name));
    await clearUnclaimed();
  });
}

async function fill(parts: Part[], source: PartSource, onProgress: OnProgress): Promise<void> {
  const held = await storedParts.names();
  const missing = parts.filter(({ sha256 }) => !held.has(sha256));
  const all = total(parts, 'downloadBytes');
  let done = all - total(missing, 'downloadBytes');
  for (const part of missing) {
    const report: OnProgress = (share) => onProgress((done + share * part.downloadBytes) / all);
    report(0);
    await inTurn(part.sha256, async () => {
      // Another pack that lists it may have brought it meanwhile.
      if (await storedParts.get(part.sha256)) return;
      await storedParts.put(part.sha256, await source(part, report));
    });
    done += part.downloadBytes;
  }
}

/** Takes only the parts that are not here yet, and keeps each as it comes, so that it can always be resumed. */
export function installPack(name: PackName, source: PartSource, onProgress: OnProgress): Promise<void> {
  return inTurn(`pack/${name}`, async () => {
    try {
      await setClaim(name, { parts: hashesOf(name), wasWhole: false });
      await fill(partsOf(PACKS[name]), source, onProgress);
      await setClaim(name, { parts: hashesOf(name), wasWhole: true });
    } catch (error) {
      throw (error as Error).name === 'QuotaExceededError' ? new PackError('disk-full') : error;
    }
  });
}

/** Parts that another pack needs stay. */
export function removePack(name: PackName): Promise<void> {
  return inTurn(`pack/${name}`, () => setClaim(name, null));
}

import { sha256 } from '../../domain/digest';
import { PACK_CACHE } from '../../domain/packs/status';
import { printingShown, readablePrintings } from '../../domain/printing';
import type { Photo } from '../../domain/scan';
import { hasPack } from '../../engines/packs';
import { readPhoto } from '../../engines/vision';
import { db, imageBlob } from '../../storage/database';
import { refusePhoto, storeScan } from '../../storage/photos';
import { loadPlan } from '../../storage/queries';

async function readsHandwriting(): Promise<boolean> {
  // A device that never had a pack starts no worker for this.
  if (!(await globalThis.caches?.has(PACK_CACHE).catch(() => false))) return false;
  return hasPack('handwriting');
}

/** Turns a waiting photo into a scan, or refuses it. */
export async function readWaitingPhoto(photo: Photo, signal: AbortSignal): Promise<void> {
  const [original, plan] = await Promise.all([db.originals.get(photo.id), loadPlan(photo.testId)]);
  if (!original || !plan) return refusePhoto(photo, 'not-saved');
  const printings = readablePrintings(plan);
  const layouts = printings.map(({ layout }) => layout);
  const alwaysName = plan.pupils.length > 0 && (await readsHandwriting());
  const [result, digest] = await Promise.all([
    readPhoto(imageBlob(original), layouts, signal, { alwaysName }),
    sha256(original.bytes),
  ]);
  if (result.status === 'refused') return refusePhoto(photo, result.cause);
  await storeScan(photo, { ...result, digest, printing: printingShown(printings, result.reading) });
}

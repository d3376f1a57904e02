import { Dexie } from 'dexie';
import type { Crop } from '../domain/handwriting/crop';
import { cropId, factsOf } from '../domain/handwriting/writing';
import type { Printing } from '../domain/printing';
import { byCreation, type Draft, living, newId } from '../domain/record';
import type { Photo } from '../domain/scan';
import { type PageReading, PHOTO_LIMITS, type StraightenedPicture } from '../domain/sheet/reading';
import { scannedAnswer } from '../domain/written/answer';
import { put, save, type Undo } from './changes';
import { atomically, db, isDiskFull } from './database';

const SAVING_LOCK = 'chalkmark-saving-photos';

export function photosIn(state: Photo['state']): Dexie.Collection<Photo, string> {
  return db.photos.where('[state+order]').between([state, Dexie.minKey], [state, Dexie.maxKey]);
}

/** Moves the photo on only if it is still as the caller found it: another tab or the teacher may have been first. */
function whileIn(state: Photo['state'], id: string, work: () => Promise<unknown>): Promise<void> {
  return atomically(async () => {
    if ((await db.photos.get(id))?.state === state) await work();
  });
}

export function refusePhoto({ id, state }: Photo, cause: Photo['cause']): Promise<void> {
  return whileIn(state, id, async () => {
    await db.originals.delete(id);
    await db.photos.update(id, { state: 'refused', cause });
  });
}

/** Reading a photo frees most of its space. False if none is being read. */
async function queueShrinks(): Promise<boolean> {
  const before = await photosIn('waiting').count();
  if (before === 0) return false;
  while ((await photosIn('waiting').count()) >= before) await new Promise((wake) => setTimeout(wake, 500));
  return true;
}

async function saveOriginal(photo: Photo, file: File): Promise<void> {
  const { id, testId } = photo;
  if (file.size > PHOTO_LIMITS.megabytes * 2 ** 20) return refusePhoto(photo, 'too-large');
  if ((await db.photos.get(id))?.state !== 'saving') return;
  try {
    const bytes = await file.arrayBuffer();
    await whileIn('saving', id, async () => {
      await db.originals.add({ id, testId, bytes, type: file.type });
      await db.photos.update(id, { state: 'waiting' });
    });
  } catch (error) {
    if (!isDiskFull(error)) return refusePhoto(photo, 'not-saved');
    return (await queueShrinks()) ? saveOriginal(photo, file) : refusePhoto(photo, 'disk-full');
  }
}

/** Lists the files first and then saves them one by one, so that a power cut leaves a list of those it lost. */
export function addPhotos(testId: string, files: File[]): Promise<void> {
  return navigator.locks.request(SAVING_LOCK, { mode: 'shared' }, async () => {
    const names = new Set(files.map(({ name }) => name));
    const photos = await atomically(async () => {
      await db.photos
        .where({ testId })
        .filter(
          ({ cause, fileName }) => (cause === 'not-saved' || cause === 'disk-full') && names.has(fileName),
        )
        .delete();
      const first = ((await db.photos.orderBy('order').last())?.order ?? 0) + 1;
      const listed = files.map(
        ({ name }, index): Photo => ({
          id: newId(),
          testId,
          fileName: name,
          order: first + index,
          state: 'saving',
        }),
      );
      await db.photos.bulkAdd(listed);
      return listed;
    });
    for (const [index, photo] of photos.entries()) await saveOriginal(photo, files[index]);
  });
}

/** Clears up after a page that was closed, once no tab is saving photos. */
export function tidyPhotos(): Promise<void> {
  return navigator.locks.request(SAVING_LOCK, () =>
    atomically(async () => {
      await photosIn('saving').modify({ state: 'refused', cause: 'not-saved' });
      const removed = await photosIn('removed').primaryKeys();
      await db.originals.bulkDelete(removed);
      await db.photos.bulkDelete(removed);
    }),
  );
}

/** Whether this very file has been read for the test, and not set aside since. */
async function wasRead(testId: string, digest: string): Promise<boolean> {
  const inUse = new Set(await db.scans.where({ testId, digest }).primaryKeys());
  if (inUse.size === 0) return false;
  const setAside = new Map<string, boolean>();
  for (const { ruling } of living(await db.decisions.where({ testId }).toArray()).sort(byCreation)) {
    if (ruling.kind === 'set-aside') setAside.set(ruling.scanId, ruling.setAside);
  }
  return [...inUse].some((id) => !setAside.get(id));
}

export interface ReadPhoto {
  digest: string;
  printing: Draft<Printing>;
  reading: PageReading;
  picture: StraightenedPicture;
  crops?: Record<string, Crop>;
}

/** Swaps the photo for its scan, straightened picture, crops and written answers in one step. */
export function storeScan(
  photo: Photo,
  { digest, printing, reading, picture, crops = {} }: ReadPhoto,
): Promise<void> {
  const { id, testId, fileName } = photo;
  return whileIn('waiting', id, async () => {
    if (await wasRead(testId, digest)) return refusePhoto(photo, 'already-read');
    await db.originals.delete(id);
    await db.photos.delete(id);
    await db.pictures.add({ id, testId, ...picture });
    const { page, seat, fields } = reading;
    const cut = Object.entries(crops);
    await db.crops.bulkAdd(
      cut
        .filter(([, { state }]) => state !== 'empty')
        .map(
          ([
            box,
            {
              picture: { bytes, type },
            },
          ]) => ({ id: cropId(id, box), testId, bytes, type }),
        ),
    );
    const facts = Object.fromEntries(cut.map(([box, crop]) => [box, factsOf(crop)]));
    const scan = { id, testId, printingId: printing.id, fileName, digest, page, seat, fields, crops: facts };
    const answers = Object.entries(printing.boxes ?? {})
      .filter(([, boxes]) => boxes.some((box) => box.page === page))
      .map(([questionId]) => put('answers', scannedAnswer(testId, id, questionId)));
    const isStored = (await db.printings.where({ id: printing.id }).count()) > 0;
    await save([...(isStored ? [] : [put('printings', printing)]), put('scans', scan), ...answers]);
  });
}

async function movePhotos(ids: string[], from: Photo['state'], to: Photo['state']): Promise<Undo> {
  await db.photos
    .where('id')
    .anyOf(ids)
    .filter(({ state }) => state === from)
    .modify({ state: to });
  return () => movePhotos(ids, to, from);
}

export function setPhotoState(photos: Photo[], from: Photo['state'], to: Photo['state']): Promise<Undo> {
  const ids = photos.map(({ id }) => id);
  return movePhotos(ids, from, to);
}

/** Stops the reading of a test's photos. Those not yet saved are listed as such, to be added again. */
export function stopPhotos(testId: string): Promise<unknown> {
  return db.photos
    .where({ testId })
    .filter(isQueued)
    .modify((photo) => {
      Object.assign(
        photo,
        photo.state === 'waiting' ? { state: 'stopped' } : { state: 'refused', cause: 'not-saved' },
      );
    });
}

export function photosOf(testId: string): Promise<Photo[]> {
  return db.photos.where({ testId }).sortBy('order');
}

export function isQueued({ state }: Photo): boolean {
  return state === 'saving' || state === 'waiting';
}

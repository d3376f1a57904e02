import { liveQuery } from 'dexie';
import { VISION_POOL_SIZE } from '../../engines/vision';
import { db } from '../../storage/database';
import { photosIn, setPhotoState, tidyPhotos } from '../../storage/photos';

const READING_LOCK = 'chalkmark-reading-photos';
/** One more than there are workers, so that none waits for the database. */
const AT_ONCE = VISION_POOL_SIZE + 1;

/** Only these photos are in memory, however long the queue. */
const beingRead = new Map<string, AbortController>();
let wake = (): void => {};

async function read(id: string, signal: AbortSignal): Promise<void> {
  const photo = await db.photos.get(id);
  if (photo?.state !== 'waiting') return;
  try {
    // Loaded on demand, to keep the first screen's download small.
    const { readWaitingPhoto } = await import('./read-photo');
    await readWaitingPhoto(photo, signal);
  } catch (error) {
    if (signal.aborted) return;
    // The photo is kept, to be tried again when the teacher says so.
    await setPhotoState([photo], 'waiting', 'stopped');
    reportError(error);
  }
}

async function readAllWaiting(): Promise<void> {
  for (;;) {
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const waiting = await photosIn('waiting').primaryKeys();
    if (waiting.length === 0 && beingRead.size === 0) return;
    for (const [id, controller] of beingRead) if (!waiting.includes(id)) controller.abort();
    for (const id of waiting.filter((other) => !beingRead.has(other)).slice(0, AT_ONCE - beingRead.size)) {
      const controller = new AbortController();
      beingRead.set(id, controller);
      // If not even stopping the photo can be saved, it keeps its place and is not tried over and over.
      void read(id, controller.signal).then(() => {
        beingRead.delete(id);
        wake();
      });
    }
    await woken;
  }
}

/** Reads waiting photos for as long as the app is open, whichever screen it shows. */
export function startQueue(): void {
  let hasAsked = false;
  void tidyPhotos();
  liveQuery(() => photosIn('waiting').count()).subscribe((waiting) => {
    wake();
    if (waiting === 0 || hasAsked) return;
    hasAsked = true;
    // Tabs take turns. The others wait in line, and so take over from one that is closed.
    void navigator.locks.request(READING_LOCK, () => {
      hasAsked = false;
      return readAllWaiting();
    });
  });
}

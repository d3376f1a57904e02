import type { Remote } from 'comlink';
import type { Crop, CropPicture, CutOptions } from '../domain/handwriting/crop';
import type { PageRefusal } from '../domain/handwriting/transcript';
import type { SplitWriting } from '../domain/handwriting/workers';
import type { SheetLayout } from '../domain/sheet/layout';
import type { ScanResult, VisionApi } from '../domain/sheet/reading';
import { WorkerPool } from './worker-pool';

/** Each worker holds its own OpenCV heap, so more than four would crowd a 4 GB laptop. */
export const VISION_POOL_SIZE = Math.max(1, Math.min(4, navigator.hardwareConcurrency));
const ATTEMPTS = 2;

const pool = new WorkerPool<VisionApi>({
  size: VISION_POOL_SIZE,
  start: () => new Worker(new URL('../../workers/vision/worker.ts', import.meta.url), { type: 'module' }),
  timeoutMs: 60_000,
  idleMs: 180_000,
});

/** Starts the workers, so that the first photo does not wait for them. */
export async function warmUpVision(): Promise<void> {
  await Promise.allSettled(
    Array.from({ length: VISION_POOL_SIZE }, () => pool.run((vision) => vision.ready())),
  );
}

/** Undefined if the job breaks a fresh worker too. Rejects only when aborted. */
async function attempt<Result>(
  job: (vision: Remote<VisionApi>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    try {
      return await pool.run(job, signal);
    } catch (error) {
      signal?.throwIfAborted();
      console.error(error);
    }
  }
  return undefined;
}

/** Reads the photo as whichever of the layouts it shows, and cuts out its writing boxes. */
export async function readPhoto(
  photo: Blob,
  layouts: SheetLayout[],
  signal?: AbortSignal,
  options?: CutOptions,
): Promise<ScanResult> {
  const result = await attempt<ScanResult>((vision) => vision.read(photo, layouts, options), signal);
  return result ?? { status: 'refused', cause: 'crashed' };
}

/** A photo of ordinary paper, as a crop that is kept and read like a box's. It needs no pack. */
export async function cutPage(photo: Blob, signal?: AbortSignal): Promise<Crop | PageRefusal> {
  return (await attempt<Crop | PageRefusal>((vision) => vision.cutPage(photo), signal)) ?? 'crashed';
}

export function splitLines(
  picture: CropPicture,
  upsideDown: boolean,
  signal?: AbortSignal,
): Promise<SplitWriting> {
  return pool.run((vision) => vision.splitLines(picture, upsideDown), signal);
}

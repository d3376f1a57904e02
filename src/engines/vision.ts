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

/** Reads the photo as whichever of the layouts it shows. Rejects only when aborted. */
export async function readPhoto(
  photo: Blob,
  layouts: SheetLayout[],
  signal?: AbortSignal,
): Promise<ScanResult> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await pool.run<ScanResult>((vision) => vision.read(photo, layouts), signal);
    } catch (error) {
      signal?.throwIfAborted();
      console.error(error);
    }
  }
  return { status: 'refused', cause: 'crashed' };
}

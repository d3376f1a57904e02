import { beliefIn, transcriptOf } from '../domain/handwriting/assemble';
import type { Crop } from '../domain/handwriting/crop';
import type { Transcript } from '../domain/handwriting/transcript';
import type { HandwritingApi, LineImage, LineReading, SplitWriting } from '../domain/handwriting/workers';
import { startLanguageWorker } from './language-pool';
import { hasPack } from './packs';
import { splitLines } from './vision';
import { WorkerPool } from './worker-pool';

const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
/** Each worker holds its own copy of the model, about 500 MB. */
export const HANDWRITING_POOL_SIZE = deviceMemory > 2 && hardwareConcurrency > 1 ? 2 : 1;
/** A page that reads worse than this is tried the other way up, and turned if that is so much better. */
const UPSIDE_DOWN = { belief: 0.5, gain: 0.25 };
/** Width over height. A shorter line, such as 16, may read as well either way up. */
const SHORTEST_TURNED_LINE = 6;

const pool = new WorkerPool<HandwritingApi>({
  size: HANDWRITING_POOL_SIZE,
  // The language worker's script, so that ONNX Runtime is downloaded once. A worker loads only what it is asked for.
  start: startLanguageWorker,
  timeoutMs: 180_000,
  idleMs: 60_000,
});

export interface TranscribeOptions {
  signal?: AbortSignal;
}

const recognise = (image: LineImage, signal?: AbortSignal): Promise<LineReading> =>
  pool.run((handwriting) => handwriting.recogniseLine(image), signal);

const readAll = ({ lines }: SplitWriting, signal?: AbortSignal): Promise<LineReading[]> =>
  Promise.all(lines.map(({ image }) => recognise(image, signal)));

async function isUpsideDown(
  { lines }: SplitWriting,
  readings: LineReading[],
  signal?: AbortSignal,
): Promise<boolean> {
  if (lines.length === 0 || beliefIn(readings) >= UPSIDE_DOWN.belief) return false;
  const widths = lines.map(({ image }) => image.width);
  const longest = widths.indexOf(Math.max(...widths));
  const { image } = lines[longest];
  if (image.width < SHORTEST_TURNED_LINE * image.height) return false;
  const turned = await recognise({ ...image, data: image.data.toReversed() }, signal);
  return beliefIn([turned]) > beliefIn([readings[longest]]) + UPSIDE_DOWN.gain;
}

/** Starts the workers and loads their model, so that the first line does not wait for that. */
export async function warmUpHandwriting(): Promise<void> {
  const blot = { data: new Uint8Array(64 * 64).fill(255).fill(0, 64 * 30, 64 * 34), width: 64, height: 64 };
  if (await hasPack('handwriting'))
    await Promise.all(Array.from({ length: HANDWRITING_POOL_SIZE }, () => recognise(blot)));
}

/**
 * Null without the handwriting pack. Call it for many crops at once: their lines share the workers. An empty
 * crop gives a sure empty text, and an unclear one is never sure. Rejects when aborted or if a worker fails.
 */
export async function readCrop(crop: Crop, { signal }: TranscribeOptions = {}): Promise<Transcript | null> {
  if (!(await hasPack('handwriting'))) return null;
  const split = await splitLines(crop.picture, false, signal);
  const readings = await readAll(split, signal);
  if (crop.picture.lines === 1 || !(await isUpsideDown(split, readings, signal)))
    return transcriptOf(crop, split, readings);
  const turned = await splitLines(crop.picture, true, signal);
  return transcriptOf(crop, turned, await readAll(turned, signal));
}

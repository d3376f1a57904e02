import type { Crop } from '../domain/handwriting/crop';
import type { Transcript } from '../domain/handwriting/transcript';

export interface TranscribeOptions {
  signal?: AbortSignal;
}

/**
 * Null without the handwriting pack. Call it for many crops at once: their lines share the workers.
 * An empty crop gives a sure empty text, and an unclear one is never sure. Rejects only when aborted.
 */
export async function readCrop(_crop: Crop, _options: TranscribeOptions = {}): Promise<Transcript | null> {
  return null;
}

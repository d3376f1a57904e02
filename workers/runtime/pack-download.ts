import { type Part, partPath } from '../../src/domain/packs/manifest';
import type { OnProgress } from '../../src/domain/packs/status';
import { PackError } from './pack-error';
import type { PartSource } from './pack-install';
import { type Bytes, isPart } from './shelf';

/** A connection that brings nothing for this long has dropped, though the browser may never say so. */
const STALL_MS = 60_000;
const NOT_THERE = [403, 404, 410];

async function receive(url: URL, part: Part, onProgress: OnProgress): Promise<Blob> {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), STALL_MS);
  let stall = watch();
  try {
    // The browser's own cache would hold a second copy, and would serve a damaged one again.
    const response = await fetch(url, { cache: 'no-store', signal: request.signal });
    if (NOT_THERE.includes(response.status)) throw new PackError('not-on-host');
    if (!response.ok || !response.body) throw new PackError('cut-off');
    const reader = response.body.getReader();
    const chunks: Bytes[] = [];
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(stall);
      stall = watch();
      chunks.push(next.value);
      received += next.value.length;
      if (received > 2 * part.bytes + 1024) throw new PackError('damaged-download');
      onProgress(Math.min(1, received / part.downloadBytes));
    }
    return new Blob(chunks);
  } catch (error) {
    throw error instanceof PackError ? error : new PackError('cut-off');
  } finally {
    clearTimeout(stall);
    request.abort();
  }
}

async function gunzip(packed: Blob): Promise<Bytes> {
  const stream = packed.stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Whole parts by plain requests, which any static host answers. */
export function fromHost(appRoot: URL): PartSource {
  return async (part, onProgress) => {
    const packed = await receive(new URL(partPath(part), appRoot), part, onProgress);
    const bytes = await gunzip(packed).catch(() => null);
    if (!bytes || !(await isPart(part, bytes))) throw new PackError('damaged-download');
    return bytes;
  };
}

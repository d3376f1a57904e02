// Lets the store and the models run under Node.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { cachedPart, gatherPack } from '../../scripts/packs/gather';
import { PACKS, type PackName } from '../../src/domain/packs/manifest';
import { provideRuntime } from './onnx';
import { installPack } from './pack-install';

/** Stands in for Cache Storage and Web Locks. Returns the entries, by address. */
export function emptyBrowserStorage(): Map<string, ArrayBuffer> {
  const entries = new Map<string, ArrayBuffer>();
  const cache = {
    keys: async () => [...entries.keys()].map((url) => ({ url })),
    match: async (url: string) => entries.get(url) && new Response(entries.get(url)),
    put: async (url: string, response: Response) => entries.set(url, await response.arrayBuffer()),
    delete: async (url: string) => entries.delete(url),
  };
  const lastHolders = new Map<string, Promise<unknown>>();
  const request = (name: string, work: () => Promise<unknown>): Promise<unknown> => {
    const turn = Promise.allSettled([lastHolders.get(name)]).then(work);
    lastHolders.set(name, turn);
    return turn;
  };
  Object.defineProperties(globalThis, {
    caches: { value: { open: async () => cache }, configurable: true },
    navigator: { value: { locks: { request } }, configurable: true },
  });
  return entries;
}

/** Makes `loadModel` work, and `readPackFile` for these packs. False if one's files are out of reach. */
export async function installInNode(...names: PackName[]): Promise<boolean> {
  emptyBrowserStorage();
  provideRuntime(readFileSync('node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm'));
  for (const name of names) {
    if (!(await gatherPack(name, PACKS[name]))) return false;
    await installPack(
      name,
      async (part) => gunzipSync(readFileSync(cachedPart(part))),
      () => undefined,
    );
  }
  return true;
}

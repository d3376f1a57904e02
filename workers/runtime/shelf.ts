// Where packs are kept: Cache Storage, apart from the teacher's work, with one entry a part.
import { sha256, textDigest } from '../../src/domain/digest';
import type { Pack, Part } from '../../src/domain/packs/manifest';
import { PACK_CACHE, PACK_CHANNEL } from '../../src/domain/packs/status';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Says that the teacher wants a pack, and so keeps its parts from being cleared. */
export interface Claim {
  /** As the release that wrote the claim lists them. */
  parts: string[];
  wasWhole: boolean;
}

/** A cache's keys must be addresses. These are never fetched. */
const KEYS = 'https://packs.invalid';

function folder(name: string) {
  const prefix = `${KEYS}/${name}/`;
  const change = async (work: (cache: Cache) => Promise<unknown>): Promise<void> => {
    await work(await caches.open(PACK_CACHE));
    const channel = new BroadcastChannel(PACK_CHANNEL);
    channel.postMessage(null);
    channel.close();
  };
  return {
    async names(): Promise<Set<string>> {
      const urls = (await (await caches.open(PACK_CACHE)).keys()).map(({ url }) => url);
      return new Set(urls.filter((url) => url.startsWith(prefix)).map((url) => url.slice(prefix.length)));
    },
    get: async (key: string) => (await caches.open(PACK_CACHE)).match(prefix + key),
    put: (key: string, body: BodyInit) => change((cache) => cache.put(prefix + key, new Response(body))),
    delete: (key: string) => change((cache) => cache.delete(prefix + key)),
  };
}

export const storedParts = folder('parts');
export const claims = folder('claims');

export async function readClaim(name: string): Promise<Claim | undefined> {
  return (await claims.get(name))?.json().catch(() => undefined);
}

export const isPart = async (part: Part, bytes: Bytes): Promise<boolean> =>
  (await sha256(bytes)) === part.sha256;

export function packVersion({ files }: Pack): Promise<string> {
  return textDigest(JSON.stringify(files.map((file) => [file.name, file.sha256])));
}

/** A part that has rotted on the disk is dropped, so that the pack asks for it again. */
export async function readPart(part: Part): Promise<Bytes | null> {
  const stored = await storedParts.get(part.sha256);
  if (!stored) return null;
  const bytes = new Uint8Array(await stored.arrayBuffer());
  if (await isPart(part, bytes)) return bytes;
  await storedParts.delete(part.sha256);
  return null;
}

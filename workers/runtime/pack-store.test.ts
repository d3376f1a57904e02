import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { sha256 } from '../../scripts/packs/gather';
import { PACKS, partPath } from '../../src/domain/packs/manifest';
import { packStore } from './pack-store';
import { installedVersion, readPackFile, storedPack } from './packs';
import { emptyBrowserStorage } from './testing';

vi.mock('../../src/domain/packs/manifest', async (original) => ({
  ...(await original()),
  PACKS: {},
  PACK_NAMES: ['essays', 'sums'],
}));

const ROOT = 'https://school.example/marks/';
const DONE = { value: undefined };
const store = packStore(new URL(ROOT));
const ignore = () => undefined;
const hosted = new Map<string, string>();
let entries: Map<string, ArrayBuffer>;
let asked: string[];
let faults: Record<string, (signal: AbortSignal) => Response | Promise<Response>>;

/** Each word of a file is one part. */
function release(name: string, files: Record<string, string[]>): void {
  const listed = Object.entries(files).map(([fileName, words]) => {
    const parts = words.map((word) => {
      const part = { sha256: sha256(word), bytes: word.length, downloadBytes: gzipSync(word).length };
      hosted.set(ROOT + partPath(part), word);
      return part;
    });
    return { name: fileName, bytes: words.join('').length, sha256: sha256(words.join('')), parts };
  });
  PACKS[name] = { files: listed };
}

const download = (name = 'essays') => store.download(name, ignore);
const stateOf = async (name = 'essays') => (await storedPack(name)).state;
const textOf = async (file: string, name = 'essays') => {
  const bytes = await readPackFile(name, file);
  return bytes && new TextDecoder().decode(bytes);
};
const storedWords = () =>
  [...entries]
    .filter(([url]) => url.includes('/parts/'))
    .map(([, bytes]) => new TextDecoder().decode(bytes))
    .sort();

beforeEach(() => {
  entries = emptyBrowserStorage();
  asked = [];
  faults = {};
  release('essays', { runtime: ['run'], model: ['one', 'two', 'one', 'three'] });
  release('sums', { runtime: ['run'], model: ['four'] });
  vi.stubGlobal('fetch', async (url: URL, { signal }: RequestInit) => {
    const word = hosted.get(url.href);
    asked.push(word);
    return faults[word]?.(signal) ?? new Response(gzipSync(word));
  });
});
afterEach(() => vi.useRealTimers());

describe('downloading', () => {
  it('makes the files readable, with progress that never falls', async () => {
    expect([await textOf('model'), await installedVersion('essays')]).toEqual([null, null]);
    const shares: number[] = [];
    expect(await store.download('essays', (share) => shares.push(share))).toEqual(DONE);
    expect(await textOf('model')).toBe('onetwoonethree');
    expect(await installedVersion('essays')).toMatch(/^[0-9a-f]{64}$/);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    await expect(textOf('other')).rejects.toThrow('lists no file other');
  });

  it.each([
    ['no connection', () => Promise.reject(new TypeError('Failed to fetch')), 'cut-off'],
    ['a busy host', () => new Response('', { status: 503 }), 'cut-off'],
    ['a missing part', () => new Response('', { status: 404 }), 'not-on-host'],
    ['a sign-in page', () => new Response('<html>'), 'damaged-download'],
    ['other bytes', () => new Response(gzipSync('twO')), 'damaged-download'],
    [
      'an endless answer',
      () => new Response(new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(100)) })),
      'damaged-download',
    ],
  ])('stops at %s, uses nothing, and resumes from there', async (_, fault, problem) => {
    faults = { two: fault };
    expect(await download()).toEqual({ problem });
    expect([await stateOf(), await textOf('runtime'), await installedVersion('essays')]).toEqual([
      'partial',
      null,
      null,
    ]);
    faults = {};
    expect(await download()).toEqual(DONE);
    expect(asked).toEqual(['run', 'one', 'two', 'two', 'three']);
  });

  it('gives up on a connection that goes silent', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    faults.one = (signal) =>
      new Promise((_, reject) => {
        signal.onabort = reject;
        vi.runAllTimers();
      });
    expect(await download()).toEqual({ problem: 'cut-off' });
  });

  it('says when the disk is full', async () => {
    const cache = await caches.open('');
    faults.two = () => {
      vi.spyOn(cache, 'put').mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'));
      return new Response(gzipSync('two'));
    };
    expect(await download()).toEqual({ problem: 'disk-full' });
    expect(storedWords()).toEqual(['one', 'run']);
  });

  it('fetches each part once for two packs and two tabs at once', async () => {
    await Promise.all([download(), download('sums'), download()]);
    expect(asked.sort()).toEqual(['four', 'one', 'run', 'three', 'two']);
    expect(Object.values(await store.survey())).toEqual(
      Array(2).fill({ state: 'installed', missingBytes: 0 }),
    );
  });
});

describe('an installed pack', () => {
  beforeEach(async () => {
    await download();
    asked = [];
  });

  it('leaves, when removed, only what another pack needs', async () => {
    await download('sums');
    await store.remove('essays');
    expect([await stateOf(), await textOf('runtime', 'sums')]).toEqual(['absent', 'run']);
    expect(storedWords()).toEqual(['four', 'run']);
    await store.remove('sums');
    expect(entries.size).toBe(0);
  });

  it('is outdated by a new release, which fetches only what changed and clears the rest', async () => {
    const before = await installedVersion('essays');
    release('essays', { runtime: ['run'], model: ['one', 'new'] });
    expect(await storedPack('essays')).toEqual({ state: 'outdated', missingBytes: gzipSync('new').length });
    expect(await textOf('runtime')).toBeNull();
    await download();
    expect([asked, storedWords()]).toEqual([['new'], ['new', 'one', 'run']]);
    expect(await installedVersion('essays')).not.toBe(before);
  });

  it('survives what a tab of an older release does with another pack', async () => {
    release('essays', { model: ['old'] });
    await store.remove('sums');
    expect(storedWords()).toEqual(['one', 'run', 'three', 'two']);
  });

  it('is not used once a part has rotted, and asks for that part alone', async () => {
    new Uint8Array([...entries].find(([url]) => url.endsWith(sha256('two')))[1]).fill(0);
    expect([await textOf('model'), await stateOf()]).toEqual([null, 'partial']);
    expect(await store.save('essays')).toEqual({ problem: 'not-installed' });
    await download();
    expect(asked).toEqual(['two']);
  });
});

describe('a pack as a file', () => {
  let saved: Uint8Array;
  const load = (bytes: BlobPart, name = 'essays') => store.load(name, new Blob([bytes]), ignore);

  beforeEach(async () => {
    await download();
    saved = new Uint8Array(await (await store.save('essays')).value.arrayBuffer());
    entries.clear();
    asked = [];
  });

  it('installs on another device with no connection', async () => {
    expect(await load(saved)).toEqual(DONE);
    expect([await textOf('model'), asked]).toEqual(['onetwoonethree', []]);
  });

  it('is refused by cause, with nothing stored', async () => {
    expect(await load('')).toEqual({ problem: 'not-a-pack' });
    expect(await load('Name,Number\n')).toEqual({ problem: 'not-a-pack' });
    expect(await load(saved, 'sums')).toEqual({ problem: 'other-pack' });
    expect(await load(saved.slice(0, -1))).toEqual({ problem: 'damaged-file' });
    release('essays', { model: ['new'] });
    expect(await load(saved)).toEqual({ problem: 'other-release' });
    expect(entries.size).toBe(0);
  });

  it('never installs with any byte changed', async () => {
    const changes = [fc.nat(saved.length - 1), fc.integer({ min: 1, max: 255 })] as const;
    await fc.assert(
      fc.asyncProperty(...changes, async (index, flip) => {
        entries.clear();
        expect(await load(saved.with(index, saved[index] ^ flip))).toHaveProperty('problem');
        expect(await textOf('model')).toBeNull();
      }),
      { seed: 1 },
    );
  });
});

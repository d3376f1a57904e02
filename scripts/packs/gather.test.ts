import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import strings from '../../src/app/locales/en/packs.json';
import { PACK_NAMES, PACKS, partsOf, total } from '../../src/domain/packs/manifest';
import { cachedPart, gatherPack, sha256 } from './gather';
import { isFromHub } from './sources';

describe('the manifest', () => {
  it.each(PACK_NAMES)('is up to date with the files of %s, which is credited and described', async (name) => {
    const { files, credits } = PACKS[name];
    expect(await gatherPack(name, { files: files.filter(({ from }) => !isFromHub(from)) })).toBe(true);
    for (const file of files) expect(total(file.parts, 'bytes'), file.name).toBe(file.bytes);
    expect(credits.length).toBeGreaterThan(0);
    expect(Object.keys(strings.about[name])).toEqual(['title', 'adds']);
  });

  it('keeps the short-answers pack within 90 MB', () => {
    expect(total(partsOf(PACKS['short-answers']), 'bytes')).toBeLessThanOrEqual(90e6);
  });

  it('stops the build when a file has changed', async () => {
    const files = [{ from: 'LICENSE', sha256: sha256('other') }];
    await expect(gatherPack('essays', { files })).rejects.toThrow('Run npm run packs');
  });
});

describe('a file on the hub', () => {
  const part = { sha256: sha256('weights') };
  const pack = { files: [{ from: 'hub:owner/model/onnx/model.onnx', sha256: part.sha256, parts: [part] }] };

  /** Answers one request, and is then out of reach. */
  async function hubWith(contents: string, status = 200): Promise<void> {
    const server = createServer(({ url }, response) => {
      const isRight = url === '/owner/model/resolve/main/onnx/model.onnx';
      response.writeHead(isRight ? status : 404, { connection: 'close' }).end(contents);
      server.close();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}/`);
  }

  afterEach(() => {
    rmSync(cachedPart(part), { force: true });
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  it('is downloaded once', async () => {
    await hubWith('weights');
    expect([await gatherPack('essays', pack), await gatherPack('essays', pack)]).toEqual([true, true]);
    expect(String(gunzipSync(readFileSync(cachedPart(part))))).toBe('weights');
  });

  it.each([
    ['changed', 200, 'pinned hash'],
    ['', 403, 'answered 403'],
  ])('leaves its pack out, by name, when the hub gives "%s" with %i', async (contents, status, cause) => {
    const warn = vi.spyOn(console, 'warn').mockReturnValue();
    await hubWith(contents, status);
    expect(await gatherPack('essays', pack)).toBe(false);
    expect(warn.mock.calls[0][0]).toMatch(new RegExp(`"essays" is left out.*${cause}`));
  });
});

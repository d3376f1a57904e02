import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildIfStale, ROOT } from '../scripts/build';
import { builtPacks } from '../scripts/packs/built';
import { PACKS, partPath, partsOf } from '../src/domain/packs/manifest';
import { PORT, serve } from './serve';

const folder = mkdtempSync(join(tmpdir(), 'chalkmark-package-'));
const command = join(folder, 'node_modules/chalkmark/dist-cli/chalkmark.js');
const address = `http://localhost:${PORT}/`;
const takePort = () => serve(folder, PORT).catch(() => undefined);
const release = (server) => new Promise((resolve) => server.close(resolve));

beforeAll(() => {
  buildIfStale();
  execSync(`npm pack --ignore-scripts --pack-destination "${folder}"`, { cwd: ROOT, stdio: 'pipe' });
  const [tarball] = readdirSync(folder);
  execSync(`npm install --offline --no-audit --prefix . --cache cache ./${tarball}`, {
    cwd: folder,
    stdio: 'pipe',
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

it('installs from the package with no network, prints its address and serves the app', async ({ skip }) => {
  const probe = await takePort();
  skip(!probe, `port ${PORT} is in use`);
  await release(probe);
  const child = spawn(process.execPath, [command], { cwd: tmpdir() });
  try {
    expect(String(await once(child.stdout, 'data'))).toContain(address);
    expect(await (await fetch(address)).text()).toContain('<title>Chalkmark</title>');
    expect((await fetch(`${address}service-worker.js`)).headers.get('content-type')).toContain('javascript');
    expect(await (await fetch(`${address}licences.txt`)).text()).toContain('@opencvjs/web');
    for (const part of builtPacks().flatMap((name) => partsOf(PACKS[name]))) {
      const served = await (await fetch(address + partPath(part))).arrayBuffer();
      expect(gunzipSync(served).length).toBe(part.bytes);
    }
    expect((await fetch(`${address}package.json`)).status).toBe(404);
  } finally {
    child.kill();
    await once(child, 'exit');
  }
});

it('fails clearly when the port is taken', async () => {
  const other = await takePort();
  const { status, stdout, stderr } = spawnSync(process.execPath, [command], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  if (other) await release(other);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`port ${PORT} is already in use`);
});

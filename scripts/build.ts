import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = join(ROOT, 'dist');
export const COMMAND = join(ROOT, 'dist-cli/chalkmark.js');

const SOURCES = [
  'src',
  'workers',
  'public',
  'bin',
  'models/manifest.json',
  'scripts/packs',
  'bench/drive',
  'index.html',
  'vite.config.ts',
  'package-lock.json',
];

/** A folder's own time counts too: it moves when a file is deleted. */
function lastChange(path: string): number {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function vite(...options: string[]): void {
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn', ...options],
    {
      cwd: ROOT,
      // A test runner's NODE_ENV would give a development build.
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 2, 2],
    },
  );
}

/** Builds the app and the `chalkmark` command, unless both are newer than their sources. */
export function buildIfStale(): void {
  const changed = Math.max(...SOURCES.map((source) => lastChange(join(ROOT, source))));
  const isFresh = (path: string): boolean => existsSync(path) && statSync(path).mtimeMs > changed;
  if (isFresh(join(DIST, 'service-worker.js')) && isFresh(COMMAND)) return;
  console.error('Building Chalkmark…');
  vite();
  vite('--config', 'bin/vite.config.ts');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) buildIfStale();

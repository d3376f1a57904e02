// Installs the dependencies unless they are already there. Plain JavaScript, since it runs before they are.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
};

if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
  // The flags undo settings that an outer `npm install --global` or `npm pack --dry-run` passes down.
  // All output goes to standard error, which keeps `drive`'s output clean.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false', {
    stdio: ['ignore', 2, 2],
  });
}

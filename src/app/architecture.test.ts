import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import i18next from 'i18next';
import { expect, test } from 'vitest';
import './test-strings';

const FORBIDDEN = [
  ['src/domain/marking', '../../storage/database'],
  ['src/domain', 'dexie'],
  ['src/storage', '../ui/toasts'],
  ['src/ui', '../features/mark/Picture'],
  ['src/formats', '../app/i18n'],
  ['src/engines', '../storage/database'],
  ['src/features/mark', '../scan/queue'],
  ['src/features/mark', '../../features/scan/queue'],
  ['src/features/mark', '../../app/offline'],
  ['workers/vision', '../../src/storage/database'],
];
const ALLOWED = [
  ['src/app', '../features/scan/queue'],
  ['src/features/mark', './Picture'],
  ['src/features/mark', '../../storage/changes'],
  ['workers/vision', '../../src/domain/sheet/layout'],
];

test('the linter refuses imports that point the wrong way, and only those', () => {
  const root = mkdtempSync(join(tmpdir(), 'chalkmark-imports-'));
  for (const name of ['biome.json', '.gitignore']) copyFileSync(name, join(root, name));
  const cases = [...FORBIDDEN, ...ALLOWED];
  for (const [index, [folder, source]] of cases.entries()) {
    const path = join(root, folder, `case-${index}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import { a } from '${source}';\n\nexport const b = a;\n`);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd: root,
    encoding: 'utf8',
  });
  rmSync(root, { recursive: true });
  expect(
    cases.filter((_, index) => new RegExp(`noRestrictedImports.*case-${index}\\.ts`).test(stdout)),
  ).toEqual(FORBIDDEN);
});

test('every string that the code names exists', () => {
  const sources = readdirSync('src', { recursive: true }).filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  const namespaces = Object.keys(i18next.store.data.en).join('|');
  const keys = sources.flatMap(
    (path) =>
      readFileSync(join('src', path), 'utf8').match(new RegExp(`(?<=')(${namespaces}):[\\w.-]+(?=')`, 'g')) ??
      [],
  );
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !i18next.exists(key, { count: 2 }))).toEqual([]);
});

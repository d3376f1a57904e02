import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ROOT } from '../scripts/build';
import type { Driver } from './drive/driver';
import { withPacks } from './drive/marking';

const FOLDER = join(ROOT, '.cache/findings');

/** For accuracy, never for timing: the models read each answer once, as in the app, until the pack changes. */
export function withFindingsCache<Result>(work: (driver: Driver) => Promise<Result>): Promise<Result> {
  mkdirSync(FOLDER, { recursive: true });
  return withPacks(async (driver) => {
    await driver.rememberFindings({
      recall: async (keys) =>
        keys
          .map((key) => join(FOLDER, key))
          .map((path) => (existsSync(path) ? deserialize(readFileSync(path)) : undefined)),
      async keep(entries) {
        for (const { key, findings } of entries) writeFileSync(join(FOLDER, key), serialize(findings));
      },
    });
    return work(driver);
  });
}

// Runs Vitest and then Playwright, and ends with one line that counts both.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './build';
import { findChromium, installedChromium } from './chromium';

const VITEST = 'node_modules/vitest/vitest.mjs';
const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

interface Count {
  passed: number;
  failed: number;
}

const reports = mkdtempSync(join(tmpdir(), 'chalkmark-tests-'));
const [unitReport, browserReport] = [join(reports, 'vitest.json'), join(reports, 'playwright.json')];

function succeeds(args: string[]): boolean {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: browserReport };
  return spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }).status === 0;
}

/** A runner that fails outside any test, or writes no report, counts as one failure. */
function run<Report>(args: string[], report: string, count: (report: Report) => Count): Count {
  const ok = succeeds(args);
  if (!existsSync(report)) return { passed: 0, failed: 1 };
  const { passed, failed } = count(JSON.parse(readFileSync(report, 'utf8')));
  return { passed, failed: ok ? failed : Math.max(1, failed) };
}

try {
  if (!installedChromium()) succeeds([PLAYWRIGHT, 'install', 'chromium', '--no-shell']);
  console.log(`Testing with ${findChromium()}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const unit = run<{ numPassedTests: number; numFailedTests: number }>(
  [VITEST, 'run', '--reporter=default', '--reporter=json', `--outputFile.json=${unitReport}`],
  unitReport,
  (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
);
const browser = run<{ stats: Record<'expected' | 'unexpected' | 'flaky', number> }>(
  [PLAYWRIGHT, 'test', '--reporter=list,json'],
  browserReport,
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
);
rmSync(reports, { recursive: true });

const failed = unit.failed + browser.failed;
console.log(`\n${unit.passed + browser.passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

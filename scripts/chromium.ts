import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** The path of Chrome or Chromium, if this machine has one. */
export function installedChromium(): string | undefined {
  const { CHALKMARK_CHROMIUM, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHALKMARK_CHROMIUM) {
    if (existsSync(CHALKMARK_CHROMIUM)) return CHALKMARK_CHROMIUM;
    throw new Error(`CHALKMARK_CHROMIUM names ${CHALKMARK_CHROMIUM}, which does not exist.`);
  }
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) =>
      windowsFolders.flatMap((folder) => (folder ? join(folder, program) : [])),
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

export function findChromium(): string {
  const path = installedChromium();
  if (path) return path;
  throw new Error(
    'No Chrome or Chromium was found. Install one, set CHALKMARK_CHROMIUM to its path, or run: npx playwright install chromium',
  );
}

import type { AddressInfo } from 'node:net';
import { type BrowserContext, type BrowserContextOptions, chromium } from '@playwright/test';
import { serve } from '../../bin/serve';
import { buildIfStale, DIST } from '../../scripts/build';
import { findChromium } from '../../scripts/chromium';

export interface RunningApp {
  context: BrowserContext;
  address: string;
  close(): Promise<void>;
}

/** The production build on a free port, and a headless Chromium to open it in. */
export async function startApp(options: BrowserContextOptions = {}): Promise<RunningApp> {
  buildIfStale();
  // A temporary profile on disk, like a teacher's. A private window would hold IndexedDB in memory.
  const context = await chromium.launchPersistentContext('', { ...options, executablePath: findChromium() });
  const server = await serve(DIST, 0);
  return {
    context,
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      await context.close();
      server.close();
    },
  };
}

import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import { serve } from '../../bin/serve';
import { buildIfStale, DIST } from '../../scripts/build';
import { findChromium } from '../../scripts/chromium';

export interface RunningApp {
  browser: Browser;
  address: string;
  close(): Promise<void>;
}

/** The production build on a free port, and a headless Chromium to open it in. */
export async function startApp(): Promise<RunningApp> {
  buildIfStale();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await serve(DIST, 0);
  return {
    browser,
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      await browser.close();
      server.close();
    },
  };
}

import type { AddressInfo } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { serve } from '../bin/serve';
import { DIST } from '../scripts/build';
import { Teacher } from './teacher';

export async function host(folder: string): Promise<{ origin: string; close(): void }> {
  const server = await serve(folder, 0);
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Every test also fails if the page throws, breaks its security policy, or asks another host for anything. */
export const test = base.extend<{ teacher: Teacher }, { origin: string }>({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find what a fixture needs
    async ({}, use) => {
      const { origin, close } = await host(DIST);
      await use(origin);
      close();
    },
    { scope: 'worker' },
  ],
  teacher: async ({ page, context, origin }, use) => {
    const teacher = new Teacher(page);
    const faults: string[] = [];
    context.on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, '')
          .startsWith(origin) &&
        !request.url().startsWith('data:')
      )
        faults.push(request.url());
    });
    page.on('pageerror', (error) => !teacher.expectsFailures && faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await page.goto(origin);
    await use(teacher);
    expect(faults).toEqual([]);
  },
});

export { expect };

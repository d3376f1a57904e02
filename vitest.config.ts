import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,workers,bench,bin,scripts}/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});

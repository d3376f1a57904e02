import { defineConfig } from 'vite';

/** One file with its libraries inside, so that the package installs with no network. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'bin/chalkmark.ts',
    outDir: 'dist-cli',
    target: 'node18',
    license: { fileName: 'licences.md' },
  },
});

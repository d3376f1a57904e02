import { copyFileSync, createReadStream, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { PACK_NAMES, PACKS, type PackName, partPath, partsOf } from '../../src/domain/packs/manifest.js';
import { cachedPart, gatherPack, sha256 } from './gather.js';

/** Puts each pack whose files can be had beside the app, and tells the app which those are. */
export function modelPacks(): Plugin {
  const gathered: PackName[] = [];
  const parts = () => gathered.flatMap((name) => partsOf(PACKS[name]));
  return {
    name: 'model-packs',
    async config() {
      const unwanted = process.env.CHALKMARK_WITHOUT?.split(',') ?? [];
      for (const name of PACK_NAMES)
        if (!unwanted.includes(name) && (await gatherPack(name, PACKS[name]))) gathered.push(name);
      return { define: { PACKS_IN_THIS_COPY: JSON.stringify(gathered) } };
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url }, response, next) => {
        const part = parts().find((listed) => url?.endsWith(partPath(listed)));
        if (part) createReadStream(cachedPart(part)).pipe(response);
        else next();
      });
    },
    generateBundle: {
      order: 'post',
      // A library that names its own wasm would bring a second copy into the app.
      handler(_, bundle) {
        const packed = new Set(PACK_NAMES.flatMap((name) => PACKS[name].files.map((file) => file.sha256)));
        for (const [path, file] of Object.entries(bundle))
          if (file.type === 'asset' && packed.has(sha256(file.source))) delete bundle[path];
      },
    },
    writeBundle({ dir = '' }) {
      for (const part of parts()) {
        const path = join(dir, partPath(part));
        mkdirSync(dirname(path), { recursive: true });
        copyFileSync(cachedPart(part), path);
      }
    },
  };
}

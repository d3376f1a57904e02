import { PACK_NAMES } from '../../src/domain/packs/manifest';
import type { Outcome, PackApi } from '../../src/domain/packs/status';
import { fromHost } from './pack-download';
import { PackError } from './pack-error';
import { fromFile, writePackFile } from './pack-file';
import { installPack, removePack } from './pack-install';
import { storedPack } from './packs';

/** An error's own fields do not cross from a worker, so a problem travels as a value. */
async function outcome<Value>(work: Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof PackError) return { problem: error.problem };
    throw error;
  }
}

export function packStore(appRoot: URL): PackApi {
  return {
    survey: async () =>
      Object.fromEntries(await Promise.all(PACK_NAMES.map(async (name) => [name, await storedPack(name)]))),
    download: (name, onProgress) => outcome(installPack(name, fromHost(appRoot), onProgress)),
    load: (name, file, onProgress) =>
      outcome(fromFile(name, file).then((source) => installPack(name, source, onProgress))),
    save: (name) => outcome(writePackFile(name)),
    remove: (name) => outcome(removePack(name)),
  };
}

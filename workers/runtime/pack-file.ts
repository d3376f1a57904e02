// A pack as one file: the line `Chalkmark pack NAME VERSION`, then its parts in the manifest's order.
import { PACKS, type PackName, partsOf, total } from '../../src/domain/packs/manifest';
import { PackError } from './pack-error';
import type { PartSource } from './pack-install';
import { isPart, packVersion, readPart } from './shelf';

const HEADING = /^Chalkmark pack (\S+) ([0-9a-f]{64})\n/;
const LONGEST_HEADING = 256;

export async function writePackFile(name: PackName): Promise<Blob> {
  const pieces = [new Blob([`Chalkmark pack ${name} ${await packVersion(PACKS[name])}\n`])];
  for (const part of partsOf(PACKS[name])) {
    const bytes = await readPart(part);
    if (!bytes) throw new PackError('not-installed');
    pieces.push(new Blob([bytes]));
  }
  return new Blob(pieces, { type: 'application/octet-stream' });
}

/** Fails if the USB stick is pulled out, for one. */
async function readRange(file: Blob, start: number, length: number): Promise<ArrayBuffer> {
  try {
    return await file.slice(start, start + length).arrayBuffer();
  } catch {
    throw new PackError('damaged-file');
  }
}

/** Refuses a wrong or shortened file at once, before anything is stored. */
export async function fromFile(name: PackName, file: Blob): Promise<PartSource> {
  const heading = HEADING.exec(new TextDecoder().decode(await readRange(file, 0, LONGEST_HEADING)));
  if (!heading) throw new PackError('not-a-pack');
  const [line, packName, version] = heading;
  if (packName !== name) throw new PackError('other-pack');
  if (version !== (await packVersion(PACKS[name]))) throw new PackError('other-release');
  const parts = partsOf(PACKS[name]);
  if (file.size !== line.length + total(parts, 'bytes')) throw new PackError('damaged-file');
  return async (part) => {
    const start = line.length + total(parts.slice(0, parts.indexOf(part)), 'bytes');
    const bytes = new Uint8Array(await readRange(file, start, part.bytes));
    if (!(await isPart(part, bytes))) throw new PackError('damaged-file');
    return bytes;
  };
}

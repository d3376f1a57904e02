import manifest from '../../../models/manifest.json' with { type: 'json' };

/** The unit of download and storage. Its hash is its name, so packs and releases share equal parts. */
export interface Part {
  sha256: string;
  bytes: number;
  /** It travels gzipped. This varies a little with the build's zlib, so it is only for showing progress. */
  downloadBytes: number;
}

export interface PackFile {
  name: string;
  /** A path in the project, `hub:OWNER/MODEL/PATH`, or `script:PATH` of a module that makes it. */
  from: string;
  /** The path of a module that turns what `from` gives into the file. */
  through?: string;
  bytes: number;
  sha256: string;
  parts: Part[];
}

export interface Pack {
  credits: { name: string; licence: string }[];
  /** Whether something in it was trained on data that is not licensed for commercial use. */
  nonCommercial: boolean;
  files: PackFile[];
}

export type PackName = keyof typeof manifest;

export const PACKS: Record<PackName, Pack> = manifest;
export const PACK_NAMES = Object.keys(PACKS) as PackName[];

/** Each once, in order. */
export function partsOf({ files }: Pack): Part[] {
  return [...new Map(files.flatMap(({ parts }) => parts.map((part) => [part.sha256, part]))).values()];
}

/** From the app's root. The ending keeps hosts from unpacking it and the service worker from precaching it. */
export const partPath = ({ sha256 }: Pick<Part, 'sha256'>): string => `packs/${sha256}.bin`;

export function total(parts: Part[], size: 'bytes' | 'downloadBytes'): number {
  return parts.reduce((sum, part) => sum + part[size], 0);
}

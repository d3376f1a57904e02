import type { PackName } from './manifest';

/** `partial` was begun and not finished; `outdated` was whole for another release. Only `installed` is used. */
export type PackState = 'absent' | 'partial' | 'outdated' | 'installed';

export interface StoredPack {
  state: PackState;
  /** What is still to download. Parts that another pack brought are not counted. */
  missingBytes: number;
}

export type PackProblem =
  | 'cut-off'
  | 'not-on-host'
  | 'damaged-download'
  | 'disk-full'
  | 'not-a-pack'
  | 'other-pack'
  | 'other-release'
  | 'damaged-file'
  | 'not-installed';

export type Outcome<Value = void> = { value: Value } | { problem: PackProblem };

/** Takes the share that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface PackApi {
  survey(): Promise<Record<PackName, StoredPack>>;
  download(name: PackName, onProgress: OnProgress): Promise<Outcome>;
  load(name: PackName, file: Blob, onProgress: OnProgress): Promise<Outcome>;
  save(name: PackName): Promise<Outcome<Blob>>;
  remove(name: PackName): Promise<Outcome>;
}

export interface PackStatus extends StoredPack {
  name: PackName;
  /** False if the build could not get its files. It can still be loaded from a file. */
  inThisCopy: boolean;
  work?: { kind: 'download' | 'load'; share: number };
  /** Why the last action failed. */
  problem?: PackProblem;
}

export interface PackControls extends PackStatus {
  install(): Promise<void>;
  load(file: Blob): Promise<void>;
  cancel(): void;
  save(): Promise<Blob | undefined>;
  remove(): Promise<void>;
}

export const PACK_CACHE = 'chalkmark-packs';
/** Every change of the store is announced here, to all tabs. */
export const PACK_CHANNEL = 'chalkmark-packs';

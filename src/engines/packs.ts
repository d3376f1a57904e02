import { proxy, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { PACK_NAMES, type PackName } from '../domain/packs/manifest';
import {
  type OnProgress,
  type Outcome,
  PACK_CHANNEL,
  type PackApi,
  type PackControls,
  type PackStatus,
} from '../domain/packs/status';
import { WorkerPool } from './worker-pool';

/** Set by the build. */
declare const PACKS_IN_THIS_COPY: PackName[];

const pool = new WorkerPool<PackApi>({
  // One for each pack at work, and one to say how they stand.
  size: PACK_NAMES.length + 1,
  start: () =>
    new Worker(new URL('../../workers/runtime/pack-worker.ts', import.meta.url), { type: 'module' }),
  // A slow line may need hours. The download itself notices when it stalls.
  timeoutMs: 24 * 3_600_000,
  idleMs: 10_000,
});

/** Empty until `watchPacks` has resolved. Subscribe to it outside React, too. */
export const usePackStatuses = create<Partial<Record<PackName, PackStatus>>>(() => ({}));

function update(name: PackName, change: Partial<PackStatus>): void {
  usePackStatuses.setState((all) => ({ [name]: { ...all[name], ...change } as PackStatus }));
}

let lastSurvey: Promise<unknown> = Promise.resolve();
let nextSurvey: Promise<void> | undefined;

/** One at a time, so that an older answer never lands last. Calls that wait share the next one. */
function refresh(): Promise<void> {
  nextSurvey ??= lastSurvey.then(async () => {
    nextSurvey = undefined;
    const stored = await pool.run((store) => store.survey());
    for (const name of PACK_NAMES) {
      const isSettled =
        stored[name].state === 'installed' && usePackStatuses.getState()[name]?.state !== 'installed';
      const inThisCopy = PACKS_IN_THIS_COPY.includes(name);
      update(name, { name, inThisCopy, ...stored[name], ...(isSettled && { problem: undefined }) });
    }
  });
  lastSurvey = nextSurvey.catch(() => undefined);
  return nextSurvey;
}

let isWatching = false;

/** Resolves once the statuses are known, and keeps them current with what any tab does. */
export async function watchPacks(): Promise<void> {
  if (!isWatching) new BroadcastChannel(PACK_CHANNEL).onmessage = refresh;
  isWatching = true;
  if (!usePackStatuses.getState()[PACK_NAMES[0]]) await refresh();
}

async function attempt<Value>(
  name: PackName,
  job: (store: Remote<PackApi>) => Promise<Outcome<Value>>,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  update(name, { problem: undefined });
  const outcome = await pool.run(job, signal).finally(refresh);
  if ('value' in outcome) return outcome.value;
  update(name, { problem: outcome.problem });
}

const running = new Map<PackName, AbortController>();

async function bringIn(
  name: PackName,
  kind: 'download' | 'load',
  job: (store: Remote<PackApi>, onProgress: OnProgress) => Promise<Outcome>,
): Promise<void> {
  await watchPacks();
  if (running.has(name)) return;
  const work = new AbortController();
  running.set(name, work);
  const onProgress: OnProgress = (share) => {
    if (running.get(name) === work) update(name, { work: { kind, share } });
  };
  onProgress(0);
  try {
    await attempt(name, (store) => job(store, proxy(onProgress)), work.signal);
  } catch (error) {
    if (!work.signal.aborted) throw error;
  } finally {
    running.delete(name);
    update(name, { work: undefined });
  }
}

const installPack = (name: PackName): Promise<void> =>
  bringIn(name, 'download', (store, onProgress) => store.download(name, onProgress));

export async function hasPack(name: PackName): Promise<boolean> {
  await watchPacks();
  return usePackStatuses.getState()[name]?.state === 'installed';
}

/** Downloads those of the packs that this copy has, and returns how each then stands. */
export async function installPacks(names: PackName[]): Promise<PackStatus[]> {
  for (const name of names) if (PACKS_IN_THIS_COPY.includes(name)) await installPack(name);
  await watchPacks();
  return names.flatMap((name) => usePackStatuses.getState()[name] ?? []);
}

/** Undefined until the store has been looked at. A failed action leaves its cause in `problem`. */
export function usePack(name: PackName): PackControls | undefined {
  useEffect(() => void watchPacks(), []);
  const status = usePackStatuses((all) => all[name]);
  return (
    status && {
      ...status,
      install: () => installPack(name),
      load: (file) => bringIn(name, 'load', (store, onProgress) => store.load(name, file, onProgress)),
      cancel: () => running.get(name)?.abort(),
      save: () => attempt<Blob>(name, (store) => store.save(name)),
      remove: () => attempt<void>(name, (store) => store.remove(name)),
    }
  );
}

/** Goes up whenever one of these packs is installed or removed. */
export function usePackChanges(names: readonly PackName[]): number {
  const [count, setCount] = useState(0);
  useEffect(
    () =>
      usePackStatuses.subscribe((now, before) => {
        const hasChanged = names.some(
          (name) =>
            before[name] && (now[name]?.state === 'installed') !== (before[name].state === 'installed'),
        );
        if (hasChanged) setCount((earlier) => earlier + 1);
      }),
    [names],
  );
  return count;
}

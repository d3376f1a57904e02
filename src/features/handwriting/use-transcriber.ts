import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Transcript } from '../../domain/handwriting/transcript';
import { nextBatch, type UnreadCrop, unreadCrops } from '../../domain/handwriting/unread';
import type { MarkedTest } from '../../domain/marking/review';
import { readCrop } from '../../engines/handwriting';
import { usePackStatuses, watchPacks } from '../../engines/packs';
import { loadCrop, storeTranscripts } from '../../storage/crops';
import { photosIn } from '../../storage/photos';

const UNREADABLE: Transcript = { text: '', doubtful: [], sure: false, doubt: 'unreadable' };

/** By test id. A stop holds on every screen, until the app is opened again. */
const useStopped = create<Record<string, boolean>>(() => ({}));

export interface Transcriber {
  state: 'idle' | 'waiting' | 'reading' | 'stopped';
  unread: UnreadCrop[];
  done: number;
  setStopped(isStopped: boolean): void;
}

/** False if the pack turned out not to be there. */
async function transcribe(testId: string, batch: UnreadCrop[], signal: AbortSignal): Promise<boolean> {
  const results = await Promise.all(
    batch.map(async ({ id, crop: facts }) => {
      const crop = await loadCrop(id, facts);
      const transcript = crop ? await readCrop(crop, { signal }) : UNREADABLE;
      return transcript ? [{ id, transcript }] : [];
    }),
  );
  await storeTranscripts(testId, results.flat());
  return results.flat().length === batch.length;
}

/** Reads the test's crops while it is open. Photos come first: both kinds of reading take every core. */
export function useTranscriber(marked: MarkedTest, shownId: string | undefined): Transcriber {
  const testId = marked.test.id;
  const unread = useMemo(() => unreadCrops(marked), [marked]);
  const left = unread.length;
  const pack = usePackStatuses((all) => all.handwriting?.state);
  const isStopped = useStopped((stopped) => stopped[testId]);
  const isScanning = useLiveQuery(async () => (await photosIn('waiting').count()) > 0, [], true);
  const setStopped = (stops: boolean): void => useStopped.setState({ [testId]: stops });

  const [count, setCount] = useState({ left, done: 0 });
  if (count.left !== left) setCount({ left, done: left && count.done + Math.max(0, count.left - left) });

  function stateNow(): Transcriber['state'] {
    if (left === 0 || pack !== 'installed') return 'idle';
    return isStopped ? 'stopped' : isScanning ? 'waiting' : 'reading';
  }
  const state = stateNow();

  const hasUnread = left > 0;
  useEffect(() => void (hasUnread && watchPacks()), [hasUnread]);

  // A batch is held until it is stored, so that nothing else on the screen interrupts it.
  const [batch, setBatch] = useState<UnreadCrop[]>([]);
  const isOutstanding = batch.some(({ id }) => unread.some((other) => other.id === id));
  if (state === 'reading' && !isOutstanding) setBatch(nextBatch(unread, shownId));
  const stop = useEffectEvent(() => setStopped(true));
  useEffect(() => {
    if (state !== 'reading' || !isOutstanding) return;
    const controller = new AbortController();
    const { signal } = controller;
    transcribe(testId, batch, signal).then(
      (isRead) => isRead || stop(),
      (error) => {
        if (signal.aborted) return;
        stop();
        reportError(error);
      },
    );
    return () => controller.abort();
  }, [state, batch, isOutstanding, testId]);

  return { state, unread, done: count.done, setStopped };
}

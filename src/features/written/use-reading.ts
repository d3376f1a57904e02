import { useEffect, useState } from 'react';
import type { WrittenQuestion } from '../../domain/questions/question';
import type { Reading } from '../../domain/written/suggestion';
import type { Task } from '../../domain/written/task';
import { type Adviser, openAdviser, readAnswers } from '../../engines/language';
import { usePackStatuses } from '../../engines/packs';
import { findingsMemory } from '../../storage/findings';
import { useSteady } from './use-steady';

const PACKS = ['short-answers', 'grammar', 'quantities'] as const;
/** Settings that are being typed change many times a second. */
const SETTLE_MS = 400;

export interface Session {
  task: Task;
  texts: string[];
  readings: Reading[];
  adviser: Adviser;
}

export type ReadingState =
  | { name: 'reading'; share: number }
  | { name: 'stopped' }
  | { name: 'failed'; detail: string }
  | { name: 'ready'; session: Session };

export interface Reader {
  texts: string[];
  state: ReadingState;
  /** Only while it is that of the task and the texts as they are now. */
  session?: Session;
  stop(): void;
  restart(): void;
  fail(error: unknown): void;
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const failure = (error: unknown): ReadingState => ({ name: 'failed', detail: causeOf(error) });

/**
 * Reads the answers, and again whenever they, the question or a pack change.
 * `scope` says whether these are all the question's answers. If they are only some, reading waits for `restart`.
 */
export function useReading(
  { id, testId }: WrittenQuestion,
  task: Task,
  allTexts: string[],
  scope: 'all' | 'some',
): Reader {
  const isAll = scope === 'all';
  const texts = useSteady(allTexts, (a, b) => a.length === b.length && a.every((text, at) => text === b[at]));
  const [state, setState] = useState<ReadingState>(
    isAll ? { name: 'reading', share: 0 } : { name: 'stopped' },
  );
  const [run, setRun] = useState({ isWanted: isAll });
  const [firstTask] = useState(task);

  useEffect(() => {
    if (!run.isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    let adviser: Adviser | undefined;
    const report = (next: ReadingState): void => void (signal.aborted || setState(next));

    async function read(): Promise<void> {
      const memory = findingsMemory(testId, id);
      const onProgress = (done: number, total: number): void =>
        report({ name: 'reading', share: done / total });
      const readings = await readAnswers(task, texts, { signal, memory, onProgress });
      signal.throwIfAborted();
      adviser = await openAdviser(task, readings);
      if (signal.aborted) return adviser.close();
      report({ name: 'ready', session: { task, texts, readings, adviser } });
      if (isAll) await memory.forgetUnused();
    }

    report({ name: 'reading', share: 0 });
    const timer = setTimeout(
      () => read().catch((error) => report(failure(error))),
      task === firstTask ? 0 : SETTLE_MS,
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
      adviser?.close();
    };
  }, [task, texts, run, firstTask, id, testId, isAll]);

  useEffect(
    () =>
      usePackStatuses.subscribe((now, before) => {
        const hasChanged = PACKS.some(
          (name) =>
            before[name] && (now[name]?.state === 'installed') !== (before[name].state === 'installed'),
        );
        if (hasChanged) setRun((current) => ({ ...current }));
      }),
    [],
  );

  const isCurrent = state.name === 'ready' && state.session.task === task && state.session.texts === texts;
  function halt(next: ReadingState): void {
    setRun({ isWanted: false });
    setState(next);
  }
  return {
    texts,
    state,
    session: isCurrent ? state.session : undefined,
    stop: () => halt({ name: 'stopped' }),
    fail: (error) => halt(failure(error)),
    restart: () => setRun({ isWanted: true }),
  };
}

import { useCallback } from 'react';
import type { WrittenQuestion } from '../../domain/questions/question';
import type { Reading } from '../../domain/written/suggestion';
import type { Task } from '../../domain/written/task';
import { type Adviser, openAdviser, readAnswers } from '../../engines/language';
import { usePackChanges } from '../../engines/packs';
import { findingsMemory } from '../../storage/findings';
import { type Reader as AnyReader, closeWith, type Read, useReader } from '../../ui/marking/use-reader';
import { sameItems, useSteady } from '../../ui/marking/use-steady';

const PACKS = ['short-answers', 'grammar', 'quantities', 'feedback'] as const;

export interface Session {
  task: Task;
  texts: string[];
  readings: Reading[];
  adviser: Adviser;
}

export interface Reader extends AnyReader<Session> {
  texts: string[];
}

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
  const texts = useSteady(allTexts, sameItems);
  const packChanges = usePackChanges(PACKS);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other packs give other readings
  const read = useCallback<Read<Session>>(
    async (signal, onProgress) => {
      const memory = findingsMemory(testId, id);
      const readings = await readAnswers(task, texts, { signal, memory, onProgress });
      signal.throwIfAborted();
      if (isAll) await memory.forgetUnused();
      const adviser = await openAdviser(task, readings);
      closeWith(signal, adviser);
      return { task, texts, readings, adviser };
    },
    [task, texts, id, testId, isAll, packChanges],
  );
  return { ...useReader(read, isAll), texts };
}

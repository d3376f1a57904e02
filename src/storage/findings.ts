import type { FindingsMemory } from '../domain/written/suggestion';
import { db, isDiskFull } from './database';

export interface QuestionMemory extends FindingsMemory {
  /** Call it once all the question's answers are read: it drops what that reading did not ask for. */
  forgetUnused(): Promise<void>;
}

/** Reading works without the memory, so a full disk only makes the next reading slower. */
export function findingsMemory(testId: string, questionId: string): QuestionMemory {
  const used = new Set<string>();
  function idOf(key: string): string {
    const id = `${questionId} ${key}`;
    used.add(id);
    return id;
  }
  return {
    recall: async (keys) => (await db.findings.bulkGet(keys.map(idOf))).map((row) => row?.findings),
    async keep(entries) {
      const rows = entries.map(({ key, findings }) => ({ id: idOf(key), testId, questionId, findings }));
      await db.findings.bulkPut(rows).catch((error) => {
        if (!isDiskFull(error)) throw error;
      });
    },
    async forgetUnused() {
      const ids = await db.findings.where({ questionId }).primaryKeys();
      await db.findings.bulkDelete(ids.filter((id) => !used.has(id)));
    },
  };
}

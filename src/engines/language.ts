import type { Reading } from '../domain/written/suggestion';
import type { Task } from '../domain/written/task';
import type { FoundQuantities, QuantityText } from '../domain/written/workers';
import {
  inBatches,
  POOL_SIZE,
  pool,
  type Reader,
  type ReadOptions,
  readTexts,
  warmUp,
} from './language-pool';

export { type Adviser, openAdviser } from './adviser';
export type { ReadOptions };

const BATCH_FOR_MODELS = 3;
const BATCH_FOR_WORDS = 100;

const answerReader = (task: Task): Reader<Reading> => ({
  findingsKey: (language) => language.findingsKey(task),
  read: (language, batch) => language.read(task, batch),
  unread: (text) => ({ text, features: {}, vectors: {}, evidence: { flag: 'unread' } }),
  batchForModels: BATCH_FOR_MODELS,
  batchForWords: BATCH_FOR_WORDS,
});

export const warmUpLanguage = (task: Task): Promise<void> => warmUp(answerReader(task));

/** One reading for each text, which depends on the task and that text alone. */
export const readAnswers = (
  task: Task,
  texts: string[],
  options?: ReadOptions<Reading>,
): Promise<Reading[]> => readTexts(answerReader(task), texts, options);

/** `byRulesAlone` leaves the tagger out, as on a device without its pack. */
export async function findQuantities(
  texts: QuantityText[],
  byRulesAlone = false,
): Promise<FoundQuantities[]> {
  const size = Math.min(BATCH_FOR_WORDS, Math.ceil(texts.length / POOL_SIZE) || 1);
  const found = inBatches(texts, size).map((batch) =>
    pool.run((language) => language.quantities(batch, byRulesAlone)),
  );
  return (await Promise.all(found)).flat();
}

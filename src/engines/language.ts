import { textDigest } from '../domain/digest';
import type { Findings, FindingsMemory, Reading } from '../domain/written/suggestion';
import type { Task } from '../domain/written/task';
import type { FoundQuantities, LanguageApi, QuantityText, ReadAnswer } from '../domain/written/workers';
import { WorkerPool } from './worker-pool';

export { type Adviser, openAdviser } from './adviser';

/** Each worker holds its own copy of the models, about 250 MB. */
const POOL_SIZE = Math.max(1, Math.min(3, navigator.hardwareConcurrency));
/** Few enough that progress shows, a stop is quick, and the workers end together. */
const BATCH_FOR_MODELS = 3;
const BATCH_FOR_WORDS = 100;

const pool = new WorkerPool<LanguageApi>({
  size: POOL_SIZE,
  start: () => new Worker(new URL('../../workers/language/worker.ts', import.meta.url), { type: 'module' }),
  timeoutMs: 300_000,
  idleMs: 180_000,
});

export interface ReadOptions {
  signal?: AbortSignal;
  /** Counts distinct texts. */
  onProgress?(done: number, total: number): void;
  memory?: FindingsMemory;
}

interface Item {
  text: string;
  /** Null without the pack. */
  key: string | null;
  known?: Findings;
}

/** Starts the workers and loads their models, so that the first answer does not wait for that. */
export async function warmUpLanguage(task: Task): Promise<void> {
  const warmUp = () => pool.run((language) => language.read(task, [{ text: 'Water boils.' }]));
  await Promise.all(Array.from({ length: POOL_SIZE }, warmUp));
}

async function itemsOf(task: Task, texts: string[], memory?: FindingsMemory): Promise<Item[]> {
  const basis = await pool.run((language) => language.findingsKey(task));
  if (basis === null) return texts.map((text) => ({ text, key: null }));
  const prefix = await textDigest(basis);
  const keys = await Promise.all(texts.map((text) => textDigest(prefix + text)));
  const known = (await memory?.recall(keys)) ?? [];
  return texts.map((text, index) => ({ text, key: keys[index], known: known[index] }));
}

function inBatches<Each>(items: Each[], size: number): Each[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** An answer that breaks a worker is left unread. A fault that any answer would meet is thrown. */
async function readBatch(task: Task, batch: Item[]): Promise<ReadAnswer[]> {
  try {
    return await pool.run((language) => language.read(task, batch));
  } catch (error) {
    console.error(error);
    await warmUpLanguage(task);
    if (batch.length === 1)
      return [{ reading: { text: batch[0].text, features: {}, vectors: {}, evidence: { flag: 'unread' } } }];
    const results: ReadAnswer[] = [];
    for (const item of batch) results.push(...(await readBatch(task, [item])));
    return results;
  }
}

/** One reading for each text, which depends on the task and that text alone. */
export async function readAnswers(
  task: Task,
  texts: string[],
  { signal, onProgress, memory }: ReadOptions = {},
): Promise<Reading[]> {
  const items = await itemsOf(task, [...new Set(texts)], memory);
  const needsModels = ({ key, known }: Item): boolean => key !== null && !known;
  const queue = [
    ...inBatches(
      items.filter((item) => !needsModels(item)),
      BATCH_FOR_WORDS,
    ),
    ...inBatches(
      items.filter(needsModels).sort((a, b) => b.text.length - a.text.length),
      BATCH_FOR_MODELS,
    ),
  ].values();
  const readings = new Map<string, Reading>();

  async function lane(): Promise<void> {
    for (const batch of queue) {
      // Not passed to the pool, which would end the worker and so unload its models.
      signal?.throwIfAborted();
      const results = await readBatch(task, batch);
      for (const { reading } of results) readings.set(reading.text, reading);
      const fresh = batch.flatMap(({ key }, index) => {
        const findings = results[index].found;
        return key && findings ? [{ key, findings }] : [];
      });
      if (fresh.length > 0) await memory?.keep(fresh);
      onProgress?.(readings.size, items.length);
    }
  }
  await Promise.all(Array.from({ length: POOL_SIZE }, lane));
  return texts.flatMap((text) => readings.get(text) ?? []);
}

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

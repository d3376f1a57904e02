// The workers that read short answers and essays, and how texts are shared out among them.
import type { Remote } from 'comlink';
import { textDigest } from '../domain/digest';
import type { EssayApi } from '../domain/essays/workers';
import type { Findings, FindingsMemory } from '../domain/written/suggestion';
import type { LanguageApi } from '../domain/written/workers';
import { WorkerPool } from './worker-pool';

type Api = LanguageApi & EssayApi;

/** Each worker holds its own copy of the models, about 250 MB. */
export const POOL_SIZE = Math.max(1, Math.min(3, navigator.hardwareConcurrency));

export const startLanguageWorker = (): Worker =>
  new Worker(new URL('../../workers/language/worker.ts', import.meta.url), { type: 'module' });

export const pool = new WorkerPool<Api>({
  size: POOL_SIZE,
  start: startLanguageWorker,
  timeoutMs: 300_000,
  idleMs: 180_000,
});

export interface ReadOptions<Reading = unknown> {
  signal?: AbortSignal;
  /** Counts distinct texts. */
  onProgress?(done: number, total: number): void;
  /** Once for each distinct text, as soon as it is read. */
  onRead?(reading: Reading): void;
  memory?: FindingsMemory;
}

interface Item {
  text: string;
  /** Null without the pack. */
  key: string | null;
  known?: Findings;
}

interface Read<Reading> {
  reading: Reading;
  found?: Findings;
}

/** How the texts of one question are read. */
export interface Reader<Reading> {
  findingsKey(language: Remote<Api>): Promise<string | null>;
  read(language: Remote<Api>, batch: Pick<Item, 'text' | 'known'>[]): Promise<Read<Reading>[]>;
  unread(text: string): Reading;
  /** Few enough that progress shows, a stop is quick, and the workers end together. */
  batchForModels: number;
  batchForWords: number;
}

/** Starts the workers and loads their models, so that the first text does not wait for that. */
export async function warmUp(reader: Reader<unknown>): Promise<void> {
  const readOne = () => pool.run((language) => reader.read(language, [{ text: 'Water boils.' }]));
  await Promise.all(Array.from({ length: POOL_SIZE }, readOne));
}

async function itemsOf(reader: Reader<unknown>, texts: string[], memory?: FindingsMemory): Promise<Item[]> {
  const basis = await pool.run(reader.findingsKey);
  if (basis === null) return texts.map((text) => ({ text, key: null }));
  const prefix = await textDigest(basis);
  const keys = await Promise.all(texts.map((text) => textDigest(prefix + text)));
  const known = (await memory?.recall(keys)) ?? [];
  return texts.map((text, index) => ({ text, key: keys[index], known: known[index] }));
}

export function inBatches<Each>(items: Each[], size: number): Each[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** A text that breaks a worker is left unread. A fault that any text would meet is thrown. */
async function readBatch<Reading>(reader: Reader<Reading>, batch: Item[]): Promise<Read<Reading>[]> {
  try {
    return await pool.run((language) => reader.read(language, batch));
  } catch (error) {
    console.error(error);
    await warmUp(reader);
    if (batch.length === 1) return [{ reading: reader.unread(batch[0].text) }];
    const results: Read<Reading>[] = [];
    for (const item of batch) results.push(...(await readBatch(reader, [item])));
    return results;
  }
}

/** One reading for each text. Equal texts are read once. */
export async function readTexts<Reading extends { text: string }>(
  reader: Reader<Reading>,
  texts: string[],
  { signal, onProgress, onRead, memory }: ReadOptions<Reading> = {},
): Promise<Reading[]> {
  const items = await itemsOf(reader, [...new Set(texts)], memory);
  const needsModels = ({ key, known }: Item): boolean => key !== null && !known;
  const queue = [
    ...inBatches(
      items.filter((item) => !needsModels(item)),
      reader.batchForWords,
    ),
    ...inBatches(
      items.filter(needsModels).sort((a, b) => b.text.length - a.text.length),
      reader.batchForModels,
    ),
  ].values();
  const readings = new Map<string, Reading>();

  async function lane(): Promise<void> {
    for (const batch of queue) {
      // Not passed to the pool, which would end the worker and so unload its models.
      signal?.throwIfAborted();
      const results = await readBatch(reader, batch);
      for (const { reading } of results) {
        readings.set(reading.text, reading);
        onRead?.(reading);
      }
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

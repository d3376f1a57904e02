import { Dexie, type ObservabilitySet, RangeSet } from 'dexie';
import { byCreation, living } from '../domain/record';
import type { WrittenAnswer } from '../domain/written/answer';
import { db } from './database';

/** Past this many, one query for the whole test is quicker than one for each answer. */
const MOST_FETCHED_SINGLY = 1000;

/** The ids that one transaction wrote. Null stands for any. */
type Written = { ids: string[] | null };

let cache: { testId: string; answers: WrittenAnswer[] } | undefined;
const unseen = new Set<Written>();

function idsIn(parts: ObservabilitySet): string[] | null {
  if (parts.all) return null;
  const tree = parts[`idb://${db.name}/${db.answers.name}/`];
  const ranges = tree ? [...new RangeSet().add(tree)] : [];
  return ranges.every(({ from, to }) => from === to) ? ranges.map(({ from }) => from as string) : null;
}

// Dexie reports other tabs' changes here too.
Dexie.on('storagemutated', (parts) => {
  const ids = idsIn(parts);
  if (ids?.length !== 0) unseen.add({ ids });
});

async function patched(answers: WrittenAnswer[], ids: string[], testId: string): Promise<WrittenAnswer[]> {
  if (ids.length === 0) return answers;
  const stale = new Set(ids);
  const rows = await db.answers.bulkGet([...stale]);
  const fresh = living(rows.filter((row): row is WrittenAnswer => row?.testId === testId));
  return [...answers.filter(({ id }) => !stale.has(id)), ...fresh].sort(byCreation);
}

/** A test's answers, oldest first. Only those written since the last call are fetched, so one mark costs one read. */
export function loadAnswers(testId: string): Promise<WrittenAnswer[]> {
  return db.transaction('r', db.answers, async () => {
    // Makes a live query watch the whole table, whatever little is read below.
    await db.answers.limit(1).primaryKeys();
    const news = [...unseen];
    const ids = news.flatMap((written) => written.ids ?? []);
    const isPatchable = news.every((written) => written.ids) && ids.length <= MOST_FETCHED_SINGLY;
    const answers =
      cache?.testId === testId && isPatchable
        ? await patched(cache.answers, ids, testId)
        : living(await db.answers.where({ testId }).toArray()).sort(byCreation);
    cache = { testId, answers };
    for (const written of news) unseen.delete(written);
    return answers;
  });
}

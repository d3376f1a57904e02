import 'fake-indexeddb/auto';
import { currentPrinting } from '../domain/printing';
import { attachPhoto } from '../storage/crops';
import './test-strings';
import { expect, test } from 'vitest';
import { markTest } from '../domain/marking/review';
import { newQuestion } from '../domain/questions/question';
import { shortAnswer } from '../domain/questions/short-answer';
import { exportRows } from '../features/results/export-rows';
import { typeAnswer } from '../storage/answers';
import { put, save } from '../storage/changes';
import { db } from '../storage/database';
import { photosOf } from '../storage/photos';
import { testLoader } from '../storage/queries';
// What version 1 left in Chromium, with each picture cut to its first bytes, and the CSV that it gave.
import first from './database-1.json';
// The same from version 2, for a test with bubbles and typed answers.
import second from './database-2.json';

function restore(released): Promise<void> {
  const opening = indexedDB.open(db.name, released.version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of released.stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = reject;
  });
}

/** Restores the database, opens it with this version, and checks that nothing in it or its results has changed. */
async function upgrade(released) {
  await db.delete();
  await restore(released);
  await db.open();
  expect(db.backendDB().version).toBeGreaterThan(released.version);
  for (const { name, rows } of released.stores) expect(await db.table(name).toArray(), name).toEqual(rows);

  const [{ id: testId }] = await db.tests.toArray();
  const load = async () => markTest(await testLoader(testId)());
  const marked = await load();
  const rows = exportRows(marked, await photosOf(testId), await db.comments.toArray());
  expect(rows.map((row) => row.map((cell) => String(cell ?? '')))).toEqual(released.csv);
  return { testId, load, marked };
}

test('a database of version 1 opens whole, gives the same results, and takes written answers', async () => {
  const { testId, load, marked } = await upgrade(first);
  const question = newQuestion(testId, 9, shortAnswer.initial);
  await save([put('questions', question)]);
  await typeAnswer({ testId, questionId: question.id, writer: { pupilId: marked.pupils[0].id } }, 'Heat');
  expect((await load()).papers[0]).toMatchObject({ status: 'open', points: 3, outOf: 4 });
});

test('a database of version 2 opens whole, prints the same sheet, and takes handwriting', async () => {
  const { testId, load, marked } = await upgrade(second);
  expect(currentPrinting(marked).id).toBe(marked.printings[0].id);

  const place = { testId, questionId: marked.questions[1].id, writer: { pupilId: marked.pupils[1].id } };
  const picture = {
    bytes: new ArrayBuffer(1),
    type: 'image/png',
    width: 9,
    height: 9,
    scale: 1,
    linePitch: 9,
  };
  await attachPhoto(place, { crop: { state: 'written', picture }, fileName: 'page.jpg', digest: '' });
  expect((await load()).papers[1].cells[1].state).toBe('unmarked');
});

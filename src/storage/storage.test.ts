import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { living, nextStamp } from '../domain/record';
import { printed, question } from '../domain/testing';
import { decide, put, remove, save, update } from './changes';
import { db } from './database';
import { eraseTest } from './erase';
import { addPhotos, photosOf, setPhotoState, stopPhotos, storeScan, tidyPhotos } from './photos';
import { loadRoster, testLoader } from './queries';
import { addPupils, renumberPupil } from './roster';

fc.configureGlobal({ seed: 1 });
vi.stubGlobal('navigator', { locks: { request: (...given) => given.at(-1)() } });
const clear = () => Promise.all(db.tables.map((table) => table.clear()));
beforeEach(clear);

test('stamps only rise, whatever the clock does', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(3), fc.nat(2 ** 42))), (times) => {
      let last = nextStamp(undefined, 0, 'a');
      for (const now of times) {
        const next = nextStamp(last, now, 'a');
        expect(next > last).toBe(true);
        last = next;
      }
    }),
  );
});

test('a deletion leaves a tombstone, and only changed fields are stamped', async () => {
  await save([put('classes', { id: 'a', name: 'One' })]);
  await save([update('classes', 'a', { name: 'One' }), remove('classes', 'a')]);
  const { created, changed, deleted } = await db.classes.get('a');
  expect([deleted, Object.keys(changed), changed.deleted > created]).toEqual([true, ['deleted'], true]);
});

test('any edits, undone in turn, bring back each earlier state', async () => {
  const id = fc.constantFrom('a', 'b');
  const change = fc.oneof(
    fc.record({ id, name: fc.string() }).map((draft) => put('classes', draft)),
    fc.tuple(id, fc.string()).map(([which, name]) => update('classes', which, { name })),
    id.map((which) => remove('classes', which)),
  );
  const state = async () => living(await db.classes.toArray()).map((record) => [record.id, record.name]);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(change, { maxLength: 3 }), { maxLength: 5 }), async (batches) => {
      await clear();
      const history = [];
      for (const batch of batches) history.unshift([await state(), await save(batch)]);
      for (const [before, undo] of history) {
        await undo();
        expect(await state()).toEqual(before);
      }
    }),
    { numRuns: 40 },
  );
});

test('a batch that fails changes nothing', async () => {
  await expect(
    save([put('classes', { id: 'a', name: 'One' }), put('classes', { id: 'b', name: () => {} })]),
  ).rejects.toThrow();
  expect(await db.classes.count()).toBe(0);
});

test('pupils without a usable number get one that nobody has or had', async () => {
  const entries = ['', 'AB/12', '123456789012', '108'].map((number, index) => ({
    name: `Pupil ${index}`,
    number,
  }));
  await addPupils('class', entries);
  const [first] = (await loadRoster('class')).pupils;
  await renumberPupil(first, '5');
  expect((await addPupils('class', [...entries.slice(1), { name: 'Pupil 4', number: '' }])).added).toBe(1);
  expect((await loadRoster('class')).pupils.map(({ assignedNumber }) => assignedNumber)).toEqual([
    '116',
    '124',
    '132',
    undefined,
    '140',
  ]);
});

async function queued(count) {
  const { test: made, printings } = printed([question('A')]);
  await save([put('tests', made)]);
  await addPhotos(
    made.id,
    Array.from({ length: count }, (_, index) => new File(['bytes'], `${index}.jpg`)),
  );
  const read = (digest) => ({
    digest,
    printing: printings[0],
    reading: { page: 1, fields: {} },
    picture: { bytes: new ArrayBuffer(1), type: 'image/jpeg' },
  });
  return { testId: made.id, photos: await photosOf(made.id), read };
}
const counts = () =>
  Promise.all([db.photos, db.originals, db.scans, db.pictures].map((table) => table.count()));

test('a photo becomes one scan, even if two tabs read it, and its original goes', async () => {
  const { testId, photos, read } = await queued(1);
  expect((await db.originals.get(photos[0].id)).bytes.byteLength).toBe(5);
  await Promise.all([storeScan(photos[0], read('x')), storeScan(photos[0], read('x'))]);
  expect(await counts()).toEqual([0, 0, 1, 1]);
  expect((await testLoader(testId)()).printings).toHaveLength(1);
  await eraseTest(testId);
  expect(await counts()).toEqual([0, 0, 0, 0]);
});

test('the same file is left out, unless its scan was set aside', async () => {
  const { testId, photos, read } = await queued(3);
  await storeScan(photos[0], read('x'));
  await storeScan(photos[1], read('x'));
  await decide(testId, [{ kind: 'set-aside', scanId: photos[0].id, setAside: true }]);
  await storeScan(photos[2], read('x'));
  expect((await photosOf(testId)).map(({ fileName, cause }) => [fileName, cause])).toEqual([
    ['1.jpg', 'already-read'],
  ]);
});

test('a stopped photo is kept, and a late reading of it is dropped', async () => {
  const { testId, photos, read } = await queued(1);
  await stopPhotos(testId);
  await storeScan(photos[0], read('x'));
  expect(await counts()).toEqual([1, 1, 0, 0]);
  await setPhotoState(photos, 'stopped', 'removed');
  await tidyPhotos();
  expect(await counts()).toEqual([0, 0, 0, 0]);
});

test('photos that a closed page had not saved yet are listed as lost', async () => {
  await db.photos.add({ id: 'a', testId: 'test', fileName: 'a.jpg', order: 1, state: 'saving' });
  await tidyPhotos();
  expect(await photosOf('test')).toMatchObject([{ state: 'refused', cause: 'not-saved' }]);
});

import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { MOST_ATTACHED_PHOTOS } from '../domain/handwriting/writing';
import { markTest } from '../domain/marking/review';
import { currentPrinting } from '../domain/printing';
import { newQuestion } from '../domain/questions/question';
import { WRITTEN_TYPES } from '../domain/questions/registry';
import { newTest } from '../domain/test';
import { newAnswer } from '../domain/written/answer';
import { typeAnswer } from './answers';
import { put, save } from './changes';
import { attachPhoto, detachPhoto, loadCrop, movePhotoUp, storeTranscripts, tidyCrops } from './crops';
import { db } from './database';
import { eraseTest } from './erase';
import { storeScan } from './photos';
import { testLoader } from './queries';

const draft = { ...newTest('Test', null, 'a4'), idDigits: 0 };
const testId = draft.id;
const questions = [1, 2].map((position) => newQuestion(testId, position, WRITTEN_TYPES.quantity.initial));
const picture = {
  bytes: new ArrayBuffer(4),
  type: 'image/png',
  width: 40,
  height: 9,
  scale: 1,
  linePitch: 9,
};
const crop = { state: 'written', picture };
const place = { testId, questionId: questions[0].id, writer: { name: 'Red Oak', number: '' } };
const sure = (text) => ({ text, doubtful: [], sure: true });
const answers = async () => markTest(await testLoader(testId)()).answers;
const counts = () =>
  Promise.all([db.scans, db.answers, db.crops, db.transcripts].map((table) => table.count()));

async function scan() {
  const photo = { id: 'photo', testId, fileName: '1.jpg', order: 1, state: 'waiting' };
  await db.photos.put(photo);
  await storeScan(photo, {
    digest: 'digest',
    printing: currentPrinting({ test: draft, questions, pupils: [] }),
    reading: { page: 1, fields: {} },
    picture,
    crops: { 'q1.1': crop, 'q2.1': { state: 'empty', picture } },
  });
}

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  await save([put('tests', draft), ...questions.map((question) => put('questions', question))]);
});

test('a scan is stored with all its crops and answers, or not at all', async () => {
  const failing = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  db.answers.hook('creating', failing);
  await expect(scan()).rejects.toThrow();
  db.answers.hook('creating').unsubscribe(failing);
  expect([await counts(), await db.photos.count()]).toEqual([[0, 0, 0, 0], 1]);
  await scan();
  expect(await counts()).toEqual([1, 2, 1, 0]);
});

test('a crop comes back as it was cut', async () => {
  const cut = { state: 'unclear', cause: 'faint', picture: { ...picture, lines: 0, speckled: true } };
  await attachPhoto(place, { crop: cut, fileName: '', digest: '' });
  const [photo] = (await answers())[0].photos;
  expect(await loadCrop(photo.id, photo.crop)).toEqual(cut);
});

test('a page joins the photos that the pupil has, not a record that was emptied', async () => {
  const photos = [{ id: 'first', digest: 'first', crop: {} }];
  const records = [[], photos].map((list, at) => ({ ...newAnswer(place, ''), id: `${at}`, photos: list }));
  await save(records.map((record) => put('answers', record)));
  await attachPhoto(place, { crop, fileName: '', digest: 'second' });
  expect((await answers())[0].photos).toHaveLength(2);
});

test('the first transcript stays, and erasing the test leaves nothing of the handwriting', async () => {
  await scan();
  for (const text of ['12 kg', '72 kg'])
    await storeTranscripts(testId, [{ id: 'photo/q1.1', transcript: sure(text) }]);
  expect((await answers()).map(({ text }) => text)).toEqual(['12 kg', '']);
  await eraseTest(testId);
  await storeTranscripts(testId, [{ id: 'photo/q1.1', transcript: sure('late') }]);
  expect(await counts()).toEqual([0, 0, 0, 0]);
});

test('attached photos keep their order, are refused twice, and free their space a while after removal', async () => {
  const attach = (digest) => attachPhoto(place, { crop, fileName: digest, digest });
  const names = async () => (await answers())[0].photos.map(({ fileName }) => fileName).join('');
  for (const name of 'abc') await attach(name);
  expect(await attach('a')).toBe('already-added');
  const [{ id, photos }] = await answers();
  await movePhotoUp(id, photos[2].id);
  await detachPhoto(id, photos[0].id);
  await vi.waitFor(async () => expect(await names()).toBe('cb'));
  await tidyCrops();
  expect(await db.crops.count()).toBe(3);
  await tidyCrops(Date.now() + 86_400_000);
  expect((await db.crops.toCollection().primaryKeys()).sort()).toEqual([photos[1].id, photos[2].id].sort());

  await typeAnswer(place, 'typed');
  expect(await db.answers.count()).toBe(2);
  for (let more = 2; more < MOST_ATTACHED_PHOTOS; more++) await attach(`${more}`);
  expect(await attach('last')).toBe('too-many-photos');
});

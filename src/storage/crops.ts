import type { Crop } from '../domain/handwriting/crop';
import type { Transcript } from '../domain/handwriting/transcript';
import { type CropFacts, factsOf, MOST_ATTACHED_PHOTOS, withPicture } from '../domain/handwriting/writing';
import { living, newId, stampTime } from '../domain/record';
import { type AnswerPlace, newAnswer } from '../domain/written/answer';
import { placeKey } from '../domain/written/writers';
import { put, save, type Undo, update } from './changes';
import { atomically, db, imageBlob } from './database';

/** How long a removed photo is kept, so that Undo can bring it back. */
const GRACE_MS = 3_600_000;

export async function cropPicture(id: string): Promise<Blob | undefined> {
  const stored = await db.crops.get(id);
  return stored && imageBlob(stored);
}

export async function loadCrop(id: string, facts: CropFacts): Promise<Crop | undefined> {
  const stored = await db.crops.get(id);
  return stored && withPicture(facts, stored);
}

/** A crop is read once: a transcript never replaces another. One whose crop was erased meanwhile is dropped. */
export function storeTranscripts(
  testId: string,
  read: { id: string; transcript: Transcript }[],
): Promise<void> {
  return atomically(async () => {
    if ((await db.tests.get(testId))?.erased) return;
    const known = await db.transcripts.bulkGet(read.map(({ id }) => id));
    await db.transcripts.bulkAdd(read.filter((_, at) => !known[at]).map((row) => ({ ...row, testId })));
  });
}

/** Adds a page to the end of the photos of a pupil's answer. */
export function attachPhoto(
  place: AnswerPlace,
  { crop, ...file }: { crop: Crop; fileName: string; digest: string },
): Promise<Undo | 'already-added' | 'too-many-photos'> {
  return atomically(async () => {
    const answers = living(await db.answers.where({ questionId: place.questionId }).toArray());
    if (answers.some(({ photos }) => photos?.some(({ digest }) => digest === file.digest)))
      return 'already-added';
    const own = answers.filter((answer) => answer.photos && placeKey(answer) === placeKey(place));
    const holder = own.find(({ photos }) => photos?.length) ?? own.at(0);
    if ((holder?.photos?.length ?? 0) >= MOST_ATTACHED_PHOTOS) return 'too-many-photos';
    const photo = { id: newId(), ...file, crop: factsOf(crop) };
    const answer = holder ?? { ...newAnswer(place, ''), photos: [] };
    const { bytes, type } = crop.picture;
    await db.crops.add({ id: photo.id, testId: place.testId, bytes, type, answerId: answer.id });
    if (!holder) await save([put('answers', answer)]);
    return save([update('answers', answer.id, ({ photos = [] }) => ({ photos: [...photos, photo] }))]);
  });
}

export function detachPhoto(answerId: string, photoId: string): Promise<Undo> {
  return save([
    update('answers', answerId, ({ photos = [] }) => ({ photos: photos.filter(({ id }) => id !== photoId) })),
  ]);
}

export function movePhotoUp(answerId: string, photoId: string): Promise<Undo> {
  return save([
    update('answers', answerId, ({ photos = [] }) => {
      const at = photos.findIndex(({ id }) => id === photoId);
      return at < 1 ? {} : { photos: photos.with(at, photos[at - 1]).with(at - 1, photos[at]) };
    }),
  ]);
}

/** Frees the space of attached photos that were removed, or whose answer was deleted, a while ago. */
export function tidyCrops(now = Date.now()): Promise<void> {
  return atomically(async () => {
    const attached = db.crops.orderBy('answerId');
    const [ids, answerIds] = await Promise.all([attached.primaryKeys(), attached.keys()]);
    const answers = await db.answers.bulkGet(answerIds as string[]);
    const unused = ids.filter((id, at) => {
      const answer = answers[at];
      if (!answer) return true;
      if (!answer.deleted && answer.photos?.some((photo) => photo.id === id)) return false;
      return Object.values(answer.changed).every((stamp) => stampTime(stamp) < now - GRACE_MS);
    });
    await db.crops.bulkDelete(unused);
    await db.transcripts.bulkDelete(unused);
  });
}

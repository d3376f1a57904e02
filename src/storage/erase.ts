import { save, update } from './changes';
import { atomically, db } from './database';

/** Frees the space of a deleted test. Only its tombstone stays, so that a merge cannot bring it back. */
export function eraseTest(testId: string): Promise<void> {
  return atomically(async () => {
    for (const table of [
      db.pictures,
      db.crops,
      db.transcripts,
      db.originals,
      db.photos,
      db.scans,
      db.decisions,
      db.answers,
      db.comments,
      db.findings,
      db.printings,
      db.questions,
    ]) {
      await table.where({ testId }).delete();
    }
    await save([update('tests', testId, { deleted: true, erased: true })]);
  });
}

import { Dexie, type Table } from 'dexie';
import type { Transcript } from '../domain/handwriting/transcript';
import type { Printing } from '../domain/printing';
import type { Pupil, SchoolClass } from '../domain/pupils';
import type { Question } from '../domain/questions/question';
import type { Stamp } from '../domain/record';
import type { Decision, Photo, Scan } from '../domain/scan';
import type { Test } from '../domain/test';
import type { Comment, WrittenAnswer } from '../domain/written/answer';
import type { ImportedSettings } from '../domain/written/settings-history';
import type { Findings } from '../domain/written/suggestion';

/** The tables of mergeable records. They are written only through `save`. */
export interface Records {
  classes: SchoolClass;
  pupils: Pupil;
  tests: Test;
  questions: Question;
  printings: Printing;
  scans: Scan;
  decisions: Decision;
  answers: WrittenAnswer;
  comments: Comment;
  settingsHistory: ImportedSettings;
}

/** Bytes and not a Blob, which Safari fails to store now and then. `id` is the photo's, and later its scan's. */
export interface StoredImage {
  id: string;
  testId: string;
  bytes: ArrayBuffer;
  type: string;
}

/** What the models found in one answer. It can always be found again, so it is no record and is never merged. */
export interface StoredFindings {
  id: string;
  testId: string;
  questionId: string;
  findings: Findings;
}

/** The picture of one writing box, or of a page that is attached to the answer `answerId`. */
interface StoredCrop extends StoredImage {
  answerId?: string;
}

/** `id` is the crop's. */
interface StoredTranscript {
  id: string;
  testId: string;
  transcript: Transcript;
}

interface Clock {
  id: 'clock';
  device: string;
  latest: Stamp;
}

type Tables = { [Name in keyof Records]: Table<Records[Name], string> } & {
  photos: Table<Photo, string>;
  originals: Table<StoredImage, string>;
  pictures: Table<StoredImage, string>;
  crops: Table<StoredCrop, string>;
  transcripts: Table<StoredTranscript, string>;
  findings: Table<StoredFindings, string>;
  device: Table<Clock, string>;
};

export const db = new Dexie('chalkmark', { chromeTransactionDurability: 'strict' }) as Dexie & Tables;

// A released version is never edited: add the next one below it.
db.version(1).stores({
  classes: 'id',
  pupils: 'id, classId',
  tests: 'id',
  questions: 'id, testId',
  printings: 'id, testId',
  scans: 'id, testId, [testId+digest]',
  decisions: 'id, testId',
  photos: 'id, testId, order, [state+order]',
  originals: 'id, testId',
  pictures: 'id, testId',
  device: 'id',
});
db.version(2).stores({
  answers: 'id, testId, questionId',
  comments: 'id, testId, questionId',
  findings: 'id, testId, questionId',
  settingsHistory: 'id',
});
db.version(3).stores({
  crops: 'id, testId, answerId',
  transcripts: 'id, testId',
});

/** Does all of `work` or none of it. */
export function atomically<T>(work: () => Promise<T>): Promise<T> {
  return db.transaction('rw', db.tables, work);
}

export function isDiskFull(error: unknown): boolean {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner !== undefined && isDiskFull(inner));
}

export function imageBlob({ bytes, type }: StoredImage): Blob {
  return new Blob([bytes], { type });
}

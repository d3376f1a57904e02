import type { CropFacts } from './handwriting/writing';
import type { StoredRecord } from './record';
import type { FieldReading, RefusalCause } from './sheet/reading';

/** A photo that has not become a scan. It stays on the device that took it. */
export interface Photo {
  id: string;
  testId: string;
  fileName: string;
  /** Photos are read in this order. */
  order: number;
  state: 'saving' | 'waiting' | 'stopped' | 'refused' | 'removed';
  cause?: RefusalCause | 'already-read' | 'not-saved' | 'disk-full';
}

/** What the reader saw on one page. It never changes: the teacher's corrections are decisions. */
export interface Scan extends StoredRecord {
  testId: string;
  printingId: string;
  fileName: string;
  /** SHA-256 of the photo, by which the same file is known again. */
  digest: string;
  page: number;
  seat?: number;
  fields: Record<string, FieldReading>;
  /** By the writing box's name. */
  crops?: Record<string, CropFacts>;
}

/** A guest is someone who is not on the class list, or anyone when the test has no class. */
export type Owner = { pupilId: string } | { name: string; number: string };

/** The teacher's word on one thing. */
export type Ruling =
  | { kind: 'marks'; scanId: string; fields: Record<string, string[]> }
  /** A null owner says only that the sheet is not whose it seems to be. */
  | { kind: 'owner'; scanId: string; owner: Owner | null }
  | { kind: 'set-aside'; scanId: string; setAside: boolean }
  /** This scan shows the same paper as an earlier one, so the work on that one's handwriting carries over. */
  | { kind: 'retake'; scanId: string; earlierId: string }
  /** What the handwriting in a crop says. */
  | { kind: 'words'; cropId: string; text: string }
  /** A page that goes with this scan was not handed in. */
  | { kind: 'unanswered-page'; scanId: string; page: number }
  /** The pupil of this paper has written answers, but handed in no sheet. */
  | { kind: 'unanswered-sheet'; paperKey: string }
  | { kind: 'absent'; pupilId: string; absent: boolean };

/** Decisions are only added. Of those on one thing, the latest holds. */
export interface Decision extends StoredRecord {
  testId: string;
  ruling: Ruling;
}

import { type Notation, UNKNOWN_NOTATION } from './quantities/notation';
import { VERSIONS, type Version } from './questions/question';
import type { Draft, StoredRecord } from './record';
import { newId } from './record';
import type { Paper, SheetsPerPage } from './sheet/layout';

export interface Test extends StoredRecord {
  title: string;
  classId: string | null;
  versions: number;
  paper: Paper;
  perPage: SheetsPerPage;
  preNamed: boolean;
  /** Columns for the pupil number when there is no class list to tell. */
  idDigits: number;
  /** The pupil of each pre-named sheet, by seat from 1. It only grows, so that old sheets keep their owner. */
  seats: string[];
  /** The printing of an imported sheet, which the test then uses in place of our own. */
  templateId: string | null;
  /** How written answers spell numbers. Tests from before there were any have none. */
  notation?: Notation;
  /** Whether written questions get boxes on the sheet. Tests from before there were any have none. */
  boxes?: boolean;
  /** The boxes are printed without their questions' text. */
  bareBoxes?: boolean;
  /** Set on a deleted test whose contents are gone for good. */
  erased?: boolean;
}

export function newTest(title: string, classId: string | null, paper: Paper): Draft<Test> {
  return {
    id: newId(),
    title,
    classId,
    versions: 1,
    paper,
    perPage: 1,
    preNamed: false,
    idDigits: 3,
    seats: [],
    templateId: null,
    boxes: true,
  };
}

export function versionsOf(test: Pick<Test, 'versions'>): Version[] {
  return VERSIONS.slice(0, test.versions);
}

export const notationIn = (test: Pick<Test, 'notation'>): Notation => test.notation ?? UNKNOWN_NOTATION;

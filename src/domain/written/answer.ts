import type { AttachedPhoto, Handwriting } from '../handwriting/writing';
import type { TraitMarks } from '../questions/essay/rubric';
import { type Draft, newId, type Stamp, type StoredRecord } from '../record';
import type { CommentEdits, EssayComment } from './essay-comments';
import type { Grounds } from './feedback';
import type { Generated } from './generated';

/** A pupil of the class or, where the class list has none that fits, who the file says wrote it. */
export type Writer = { pupilId: string } | { name: string; number: string };

export interface WrittenMark {
  points: number;
  /** The question's points at the time. */
  outOf: number;
  /** Only marks that the teacher gave teach the suggestions. */
  source: 'given' | 'accepted';
  /** What was suggested at the time. */
  suggested: number | null;
  /** The text that was marked. Once the answer reads otherwise, the mark needs another look. */
  text: string;
  /** For a handwritten answer, the ids of the crops that were marked. */
  crops?: string[];
  /** When the teacher had last corrected their reading. */
  corrected?: Stamp;
  /** For an accepted mark, the `schemeOf` that it was suggested by. */
  scheme?: number;
  /** For an essay that was marked trait by trait. Its points then follow the rubric's weights. */
  traits?: TraitMarks;
  /** For an essay, the comments that were built for this mark. Set once it has been read. */
  built?: EssayComment[];
  /** Their `commentBasis`. */
  builtOn?: number;
}

/**
 * One pupil's answer to one written question. A record with `scanId` or `photos` holds only what the teacher did:
 * its text, and a scanned one's writer, are derived when the test is marked.
 */
export interface WrittenAnswer extends StoredRecord {
  testId: string;
  questionId: string;
  writer: Writer;
  /** Who an imported file said wrote it, so that the same row finds the same pupil next time. */
  signed?: string;
  text: string;
  /** It only holds the place of someone whose imported row was empty. While blank it is missing, and no zero. */
  awaited?: boolean;
  /** The scan that has a box for this question. */
  scanId?: string;
  /** Photos of ordinary paper, in order. */
  photos?: AttachedPhoto[];
  /** The crops that the teacher chose this typed answer over. */
  supersedes?: string[];
  /** Derived, and never stored. */
  handwriting?: Handwriting;
  mark: WrittenMark | null;
  /** The teacher pulled it out of its group. */
  alone: boolean;
  /** The ids of the reusable comments given to it. */
  comments: string[];
  /** The teacher's wording. Null while the built line stands. */
  feedback: string | null;
  /** What the built line rests on. Set once the answer has been both read and marked. */
  grounds?: Grounds;
  /** What the feedback pack wrote. It is shown only through `generatedFor`. */
  generated?: Generated;
  /** For an essay. They outlast any mark. */
  commentEdits?: CommentEdits;
}

export type AnswerPlace = Pick<WrittenAnswer, 'testId' | 'questionId' | 'writer'>;

export function newAnswer(place: AnswerPlace, text: string): Draft<WrittenAnswer> {
  return { id: newId(), ...place, text, mark: null, alone: false, comments: [], feedback: null };
}

export const isTyped = ({ scanId, photos }: WrittenAnswer): boolean => !scanId && !photos;

export const scannedAnswerId = (scanId: string, questionId: string): string => `${scanId}/${questionId}`;

export function scannedAnswer(testId: string, scanId: string, questionId: string): Draft<WrittenAnswer> {
  const place = { testId, questionId, writer: { name: '', number: '' } };
  return { ...newAnswer(place, ''), id: scannedAnswerId(scanId, questionId), scanId };
}

/** A remark that the teacher can give to many answers. */
export interface Comment extends StoredRecord {
  testId: string;
  questionId: string;
  text: string;
}

import type { Paper, SheetsPerPage } from './layout';

export const SHEET_LIMITS = {
  questions: 200,
  choices: 6,
  numberColumns: 6,
  idDigits: 10,
  versions: 4,
  seats: 2047,
  lines: 200,
  pages: 40,
} as const;

/** What one bubbled question needs on paper. */
export type AnswerShape =
  /** One row, with each value printed above its bubble. */
  | { kind: 'row'; values: string[] }
  /** Columns of 0 to 9, with `-` in the first if `signed` and `.` in each if `decimal`. */
  | { kind: 'number'; columns: number; signed: boolean; decimal: boolean };

/** Ruled lines for a written answer, under `text` if there is any. */
export interface WritingShape {
  kind: 'writing';
  lines: number;
  text?: string;
}

/**
 * Outputs are `q1…qN`, `id1…` and, with several versions, `version` (A to D). A number's fields are
 * `q7.1`, `q7.2`…, joined in its output. A written answer has no output, and its boxes are named in the same
 * way: a long one has several. The pupil number and the name box are on every page.
 */
export interface SheetSpec {
  /** Tells this test's sheets from another test's with the same questions. */
  testId: string;
  paper: Paper;
  perPage: SheetsPerPage;
  questions: (AnswerShape | WritingShape)[];
  /** The number of each question, where they do not run 1, 2, 3 because some are not on the sheet. */
  numbers?: number[];
  /** 0 leaves the pupil number out, as on pre-named sheets. */
  idDigits: number;
  versions: number;
}

export function numberOnSheet({ numbers }: SheetSpec, index: number): number {
  return numbers?.[index] ?? index + 1;
}

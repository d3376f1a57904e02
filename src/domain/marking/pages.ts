import { coverAlike } from '../handwriting/retakes';
import type { Transcript } from '../handwriting/transcript';
import { cropId } from '../handwriting/writing';
import { fieldNamed, type PrintedQuestion, type Printing, valuesOf } from '../printing';
import type { Pupil } from '../pupils';
import { type Question, VERSIONS, type Version } from '../questions/question';
import type { Interpretation } from '../questions/question-type';
import { type BubbledFormat, typeOf } from '../questions/registry';
import { sameAnswer } from '../questions/rows';
import type { Draft, Stamp } from '../record';
import type { Decision, Owner, Scan } from '../scan';
import type { Test } from '../test';
import type { WrittenAnswer } from '../written/answer';

/** All that is stored about one test, without deleted records. Scans, decisions and answers are oldest first. */
export interface TestData {
  test: Test;
  questions: Question[];
  pupils: Pupil[];
  /** The one exception: pupils removed from the class, whose numbers may be on its sheets. */
  leavers: Pupil[];
  /** Pupils of another class who wrote answers, before the test's class was changed. */
  outsiders?: Pupil[];
  printings: Printing[];
  scans: Scan[];
  decisions: Decision[];
  answers: WrittenAnswer[];
  /** By crop id. */
  transcripts?: ReadonlyMap<string, Transcript>;
}

/** A scan with the teacher's decisions on it. */
export interface Page {
  scan: Pick<Scan, 'id' | 'fileName' | 'page' | 'seat' | 'fields' | 'crops' | 'created'>;
  printing: Draft<Printing>;
  corrections: Record<string, string[]>;
  chosenOwner?: Owner | null;
  ownerChosenAt?: Stamp;
  setAside: boolean;
  unansweredPages: number[];
  /** The ids of earlier photos of the same paper. */
  replaces: string[];
  /** What was read in the name box. */
  writtenName?: string;
}

export function undecidedPage(scan: Page['scan'], printing: Draft<Printing>): Page {
  return { scan, printing, corrections: {}, setAside: false, unansweredPages: [], replaces: [] };
}

export function decidedPages({ scans, printings, decisions, transcripts }: TestData): Page[] {
  const pages = new Map<string, Page>();
  for (const scan of scans) {
    const printing = printings.find(({ id }) => id === scan.printingId) as Printing;
    const writtenName = transcripts?.get(cropId(scan.id, 'name'))?.text;
    pages.set(scan.id, { ...undecidedPage(scan, printing), writtenName });
  }
  for (const { ruling, created } of decisions) {
    const page = 'scanId' in ruling && pages.get(ruling.scanId);
    if (!page) continue;
    if (ruling.kind === 'marks') Object.assign(page.corrections, ruling.fields);
    if (ruling.kind === 'owner') Object.assign(page, { chosenOwner: ruling.owner, ownerChosenAt: created });
    if (ruling.kind === 'set-aside') page.setAside = ruling.setAside;
    if (ruling.kind === 'retake') page.replaces.push(ruling.earlierId);
    if (ruling.kind === 'unanswered-page') page.unansweredPages.push(ruling.page);
  }
  return [...pages.values()];
}

export function hasField(page: Page, field: string): boolean {
  return Object.hasOwn(page.scan.fields, field);
}

export function isCorrected(page: Page, field: string): boolean {
  return Object.hasOwn(page.corrections, field);
}

export function marksIn(page: Page, field: string): string[] {
  return isCorrected(page, field) ? page.corrections[field] : (page.scan.fields[field]?.marked ?? []);
}

export function isDoubtful(page: Page, field: string): boolean {
  return !isCorrected(page, field) && page.scan.fields[field]?.doubtful === true;
}

export interface PageAnswer extends Omit<Interpretation, 'fault'> {
  /** Why the answer needs a look. */
  doubt?: Interpretation['fault'] | 'unclear';
  corrected: boolean;
}

export function answerOn(
  page: Page,
  { fields, unmarked }: PrintedQuestion,
  format: BubbledFormat,
): PageAnswer {
  const { answer, fault } = typeOf(format).interpret(fields.map((field) => marksIn(page, field)));
  const unclear = fields.some((field) => isDoubtful(page, field));
  const settled = fields.every((field) => isCorrected(page, field));
  return {
    answer: answer.length === 0 && unmarked ? [unmarked] : answer,
    doubt: unclear ? 'unclear' : settled ? undefined : fault,
    corrected: fields.some((field) => isCorrected(page, field)),
  };
}

/** The bubbles that give the version, in the order A to D. A sheet without them can still be given one. */
export function versionBubbles({ layout, versionField }: Draft<Printing>): {
  field: string;
  values: string[];
} {
  const printed = versionField ? valuesOf(fieldNamed(layout, versionField)) : [];
  return {
    field: versionField ?? '#version',
    values: VERSIONS.map((version, index) => printed[index] ?? `#${version}`),
  };
}

/** The one version that the pages agree on, or null if that needs a look. */
export function versionOn(pages: Page[], versions: number): Version | null {
  const decided = pages.filter((page) => isCorrected(page, versionBubbles(page.printing).field));
  const marked = new Set<number>();
  for (const page of decided.length > 0 ? decided : pages) {
    const { field, values } = versionBubbles(page.printing);
    if (isDoubtful(page, field)) return null;
    for (const value of marksIn(page, field)) marked.add(values.indexOf(value));
  }
  if (marked.size === 0 && versions === 1) return 'A';
  const [index] = marked;
  return marked.size === 1 && index < versions ? VERSIONS[index] : null;
}

function boxAlike(a: Page, b: Page, box: string): boolean {
  const [first, second] = [a.scan.crops?.[box], b.scan.crops?.[box]];
  if (!a.printing.boxes || !first || !second) return true;
  // A forgotten name is often added before the sheet is photographed again.
  return (box === 'name' && [first.state, second.state].includes('empty')) || coverAlike(first, second);
}

/**
 * Whether two scans may be photos of one piece of paper, though an answer may have been rewritten: at most one sure
 * reading in twenty differs, and the names are of one size.
 */
export function mayBeOnePaper(a: Page, b: Page): boolean {
  if (a.printing.id !== b.printing.id || a.scan.page !== b.scan.page || !boxAlike(a, b, 'name')) return false;
  const fields = Object.entries(a.scan.fields);
  const differing = fields.filter(([name, reading]) => {
    const other = b.scan.fields[name];
    return !reading.doubtful && !other.doubtful && !sameAnswer(reading.marked, other.marked);
  });
  return differing.length <= fields.length / 20;
}

/** Whether they probably are: the writing in every box is of one size too. */
export function lookAlike(a: Page, b: Page): boolean {
  return mayBeOnePaper(a, b) && Object.keys(a.scan.crops ?? {}).every((box) => boxAlike(a, b, box));
}

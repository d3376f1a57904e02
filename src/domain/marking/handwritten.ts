import { showsSameWriting } from '../handwriting/retakes';
import { isVerbatim } from '../handwriting/trust';
import {
  cropId,
  type Handwriting,
  handwritingOf,
  lastCorrected,
  legibilityOf,
  type Piece,
  textOf,
} from '../handwriting/writing';
import { isEssay, type WrittenQuestion } from '../questions/question';
import { scannedAnswerId, type Writer, type WrittenAnswer, type WrittenMark } from '../written/answer';
import { isBlank } from '../written/mark';
import type { Page, TestData } from './pages';

/** What a pupil has on paper for one question. With neither field set, nothing. */
export interface OnPaper {
  answer?: WrittenAnswer;
  /** The pages that should hold part of the answer, and are not there. */
  missingPages: number[];
  /** All its pages were left unanswered. */
  isUnanswered?: boolean;
}

export interface PupilsWork {
  pages: Page[];
  /** The record that holds the photos attached to the question. */
  attached?: WrittenAnswer;
  writer: Writer;
}

function boxesOn({ printing, scan }: Page, questionId: string): string[] {
  return (printing.boxes?.[questionId] ?? [])
    .filter(({ page }) => page === scan.page)
    .map(({ name }) => name);
}

/** The scan, and then the earlier photos of the same paper that it stands in for. */
function lineage(page: Page, pages: Map<string, Page>): Page['scan'][] {
  const found = new Set([page]);
  for (const { replaces } of found) {
    for (const earlier of replaces.map((id) => pages.get(id))) if (earlier?.setAside) found.add(earlier);
  }
  return [...found].map(({ scan }) => scan);
}

/** A box with what carries over to it from earlier photos. `records` may hold marks for them. */
function retaken(latest: Piece, earlier: Piece[], records: WrittenAnswer[]): Piece {
  const wasSeen = (piece: Piece): boolean =>
    piece.correction
      ? legibilityOf(piece) !== 'blank'
      : records.some(({ mark }) => mark?.crops?.includes(piece.ids[0]));
  // Pale writing may not show at all in another photo. The teacher has seen that it is there.
  const vanished = earlier.find((piece) => piece.crop.state === 'unclear' && wasSeen(piece));
  if (latest.crop.state === 'empty' && vanished) return vanished;
  const same = [latest, ...earlier.filter((piece) => showsSameWriting(piece, latest))];
  return {
    ...latest,
    ids: same.flatMap(({ ids }) => ids),
    correction: same.find(({ correction }) => correction)?.correction,
  };
}

function isOfPieces({ crops }: WrittenMark, pieces: Piece[]): boolean {
  return !crops || (crops.length === pieces.length && crops.every((id, at) => pieces[at].ids.includes(id)));
}

/**
 * A mark that the teacher gave is for the handwriting, so it outlasts any reading of it. It lapses when the writing
 * changes, or when the teacher finds that a short answer says something else. An accepted one rests on the words.
 */
function standingMark(
  { mark }: WrittenAnswer,
  now: { text: string; handwriting: Handwriting },
  question: WrittenQuestion,
): WrittenMark | null {
  if (!mark || isBlank(now) || !isOfPieces(mark, now.handwriting.pieces)) return null;
  if (mark.source === 'accepted') return isVerbatim(now) ? mark : null;
  const isReworded =
    !isEssay(question) &&
    mark.text.trim() !== '' &&
    (lastCorrected(now.handwriting) ?? '') > (mark.corrected ?? '');
  return isReworded || !mark.crops ? mark : { ...mark, text: now.text };
}

const hasRemarks = ({ comments, feedback, commentEdits }: WrittenAnswer): boolean =>
  comments.length > 0 || feedback !== null || commentEdits !== undefined;

/** Of the records of an answer's pages, the one that holds the teacher's work on it. */
function holderOf(records: WrittenAnswer[], pieces: Piece[]): WrittenAnswer | undefined {
  return (
    records.find(({ mark }) => mark && isOfPieces(mark, pieces)) ?? records.find(hasRemarks) ?? records.at(0)
  );
}

function pagesLacking(pages: Page[], holding: Page[], questionId: string): number[] {
  const { printing } = holding.at(0) ?? pages.find((page) => page.printing.boxes?.[questionId]) ?? {};
  const needed = new Set(printing?.boxes?.[questionId].map(({ page }) => page));
  return [...needed].filter((number) => !holding.some(({ scan }) => scan.page === number));
}

/** Puts a pupil's answer together from the pages that are theirs now, and from the photos attached to it. */
export function paperReader(
  { answers, decisions, transcripts }: TestData,
  allPages: Page[],
): (question: WrittenQuestion, work: PupilsWork) => OnPaper {
  const records = new Map(answers.flatMap((answer) => (answer.scanId ? [[answer.id, answer]] : [])));
  const pagesById = new Map(allPages.map((page) => [page.scan.id, page]));
  const corrections = new Map<string, Piece['correction']>();
  for (const { ruling, created } of decisions) {
    if (ruling.kind === 'words') corrections.set(ruling.cropId, { text: ruling.text, at: created });
  }
  const piece = (id: string, crop: Piece['crop'], scanId?: string): Piece => ({
    ids: [id],
    crop,
    scanId,
    transcript: transcripts?.get(id),
    correction: corrections.get(id),
  });

  return (question, { pages, attached, writer }) => {
    const holding = pages.filter((page) => boxesOn(page, question.id).length > 0);
    const lacking = pagesLacking(pages, holding, question.id);
    const missingPages = lacking.filter(
      (number) => !pages.some((page) => page.unansweredPages.includes(number)),
    );
    const own: WrittenAnswer[] = [];
    const all: Piece[] = [];
    for (const page of holding) {
      const scans = lineage(page, pagesById);
      own.push(...scans.flatMap(({ id }) => records.get(scannedAnswerId(id, question.id)) ?? []));
      for (const box of boxesOn(page, question.id)) {
        // A box that was not cut is not known to be empty.
        if (!page.scan.crops?.[box]) return { missingPages };
        const [latest, ...earlier] = scans.flatMap(({ id, crops }) =>
          crops?.[box] ? piece(cropId(id, box), crops[box], id) : [],
        );
        all.push(retaken(latest, earlier, own));
      }
    }
    all.push(...(attached?.photos ?? []).map(({ id, crop }) => piece(id, crop)));

    const pieces = all.filter(({ crop }) => crop.state !== 'empty');
    // Photos may be given to another pupil, and the work on them must go along.
    const isOnSheet = pieces.some(({ scanId }) => scanId);
    const holder = holderOf(attached ? own.toSpliced(isOnSheet ? own.length : 0, 0, attached) : own, pieces);
    if (!holder) return { missingPages, isUnanswered: lacking.length > 0 && missingPages.length === 0 };
    const handwriting = handwritingOf(pieces);
    const now = { handwriting, text: textOf(handwriting, question.format.type === 'quantity') };
    return { missingPages, answer: { ...holder, ...now, writer, mark: standingMark(holder, now, question) } };
  };
}

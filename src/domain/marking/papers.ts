import { fieldNamed, type PrintedQuestion, printedAs } from '../printing';
import {
  isBubbled,
  markingOf,
  type Question,
  type Score,
  scoreAnswer,
  type Version,
} from '../questions/question';
import type { Answer } from '../questions/question-type';
import { canBeGiven } from '../questions/registry';
import { type Identity, ownerFinder, pupilIdentity } from './owners';
import { answerOn, hasField, type Page, type PageAnswer, type TestData, versionOn } from './pages';

/** One pupil's answer to one question. It has `points` only if it counts and nothing about it is open. */
export interface Cell extends Partial<PageAnswer> {
  state: Score['verdict'] | 'needs-look' | 'waiting' | 'no-key' | 'dropped' | 'not-asked';
  points?: number;
  page?: Page;
  printed?: PrintedQuestion;
}

/** All the pages of one pupil, and the marks they earn. */
export interface Paper extends Identity {
  status: 'marked' | 'open' | 'absent' | 'no-sheet';
  pages: Page[];
  version: Version | null;
  /** Two pages that claim the same place. */
  repeat?: [Page, Page];
  missingPages: number[];
  /** One for each question; none without a sheet. */
  cells: Cell[];
  /** The points so far. It is the pupil's score only once the status is `marked`. */
  points: number;
  outOf: number;
}

function findRepeat(pages: Page[]): [Page, Page] | undefined {
  const claims = new Map<string | number, Page>();
  for (const page of pages) {
    const questionIds = Object.entries(page.printing.questions)
      .filter(([, { fields }]) => hasField(page, fields[0]))
      .map(([id]) => id);
    for (const place of [page.scan.page, ...questionIds]) {
      const earlier = claims.get(place);
      if (earlier) return [earlier, page];
      claims.set(place, page);
    }
  }
  return undefined;
}

/** Where the answer is: on a page, on a page that is not there, or nowhere since the sheet lacks the question. */
function locate(question: Question, pages: Page[]): { page: Page; printed: PrintedQuestion } | number | null {
  let missingPage: number | null = null;
  for (const page of pages) {
    const printed = printedAs(page.printing, question);
    if (!printed) continue;
    if (hasField(page, printed.fields[0])) return { page, printed };
    missingPage ??= fieldNamed(page.printing.layout, printed.fields[0]).page;
  }
  return missingPage;
}

function markPaper(identity: Identity, pages: Page[], { test, questions }: TestData): Paper {
  const version = versionOn(pages, test.versions);
  const repeat = findRepeat(pages);
  const missingPages = new Set<number>();
  let outOf = 0;

  const cells = questions.map((question): Cell => {
    if (!isBubbled(question)) return { state: 'waiting' };
    const place = locate(question, pages);
    if (place === null) return { state: 'not-asked' };
    const marking = markingOf(question, version ?? 'A');
    const found: Omit<Cell, 'state'> =
      typeof place === 'number' ? {} : { ...place, ...answerOn(place.page, place.printed, question.format) };
    if (version && marking.dropped) return { ...found, state: 'dropped' };
    outOf += marking.points;
    if (typeof place === 'number' && !pages.some((page) => page.unansweredPages.includes(place))) {
      missingPages.add(place);
      return { state: 'waiting' };
    }
    if (repeat) return { state: 'waiting' };
    if (found.doubt) return { ...found, state: 'needs-look' };
    if (!version) return { ...found, state: 'waiting' };
    const { verdict, points } = scoreAnswer(found.answer ?? [], question.format, marking);
    // A key that this sheet has no bubbles for is as good as none.
    const isUsable = (accepted: Answer): boolean =>
      !found.printed || canBeGiven(accepted, question.format, found.printed.shape);
    if (verdict !== 'right' && !marking.accepted.some(isUsable)) return { ...found, state: 'no-key' };
    return { ...found, state: verdict, points };
  });

  const isOpen =
    identity.doubt ||
    repeat ||
    cells.some(({ state }) => ['needs-look', 'waiting', 'no-key'].includes(state));
  return {
    ...identity,
    status: isOpen ? 'open' : 'marked',
    pages,
    version,
    repeat,
    missingPages: [...missingPages],
    cells,
    points: cells.reduce((sum, cell) => sum + (cell.points ?? 0), 0),
    outOf,
  };
}

/** Puts 2 before 10. */
export const naturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;

/** Not the name, so that a sheet keeps its place while it is being named. */
function sortName({ number, pages }: Paper): string {
  return number || pages[0].scan.fileName;
}

/**
 * A paper for every pupil of the class, in its order, and then for everyone else who has a sheet.
 * `earlier` are papers marked with the same key: one whose pages are unchanged is not marked again.
 */
export function markPapers(data: TestData, pages: Page[], earlier: Paper[]): Paper[] {
  const ownerOf = ownerFinder(data, pages);
  const earlierByKey = new Map(earlier.map((paper) => [paper.key, paper]));
  const piles = new Map<string, { identity: Identity; pages: Page[] }>();
  for (const identity of data.pupils.map(pupilIdentity)) piles.set(identity.key, { identity, pages: [] });
  for (const page of pages.filter(({ setAside }) => !setAside)) {
    const identity = ownerOf(page);
    const pile = piles.get(identity.key) ?? { identity, pages: [] };
    if (!pile.identity.name) pile.identity = identity;
    pile.pages.push(page);
    piles.set(identity.key, pile);
  }

  const absent = new Map<string | undefined, boolean>();
  for (const { ruling } of data.decisions)
    if (ruling.kind === 'absent') absent.set(ruling.pupilId, ruling.absent);

  const papers = [...piles.values()].map(({ identity, pages }): Paper => {
    const inOrder = pages.toSorted((a, b) => a.scan.page - b.scan.page);
    if (pages.length > 0) {
      const before = earlierByKey.get(identity.key);
      const isUnchanged =
        before !== undefined &&
        before.doubt === identity.doubt &&
        before.pages.length === pages.length &&
        inOrder.every((page, index) => page === before.pages[index]);
      return isUnchanged ? { ...before, ...identity } : markPaper(identity, inOrder, data);
    }
    const status = absent.get(identity.pupil?.id) ? 'absent' : 'no-sheet';
    return { ...identity, status, pages, version: null, missingPages: [], cells: [], points: 0, outOf: 0 };
  });
  const others = papers.splice(data.pupils.length);
  return [...papers, ...others.sort((a, b) => naturalOrder(sortName(a), sortName(b)))];
}

/** The pupil's score, if it is final and there was something to earn. */
export function finalScore(paper: Paper): { points: number; percent: number } | null {
  if (paper.status !== 'marked' || paper.outOf === 0) return null;
  return { points: paper.points, percent: (100 * paper.points) / paper.outOf };
}

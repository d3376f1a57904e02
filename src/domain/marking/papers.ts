import { fieldNamed, hasNoSheet, type PrintedQuestion, printedAs } from '../printing';
import {
  isAllWritten,
  isBubbled,
  isWritten,
  markingOf,
  type Question,
  type Score,
  scoreAnswer,
  type Version,
} from '../questions/question';
import type { Answer } from '../questions/question-type';
import { canBeGiven } from '../questions/registry';
import type { Writer, WrittenAnswer, WrittenMark } from '../written/answer';
import { isBlank } from '../written/mark';
import { paperReader } from './handwritten';
import { type Identity, ownerFinder, pupilIdentity } from './owners';
import { answerOn, hasField, type Page, type PageAnswer, type TestData, versionOn } from './pages';
import { type Script, scriptsOf, writtenScorer } from './written';

/** One pupil's answer to one question. It has `points` only if it counts and nothing about it is open. */
export interface Cell extends Partial<PageAnswer> {
  state:
    | Score['verdict']
    | 'needs-look'
    | 'waiting'
    | 'no-key'
    | 'dropped'
    | 'not-asked'
    | 'unmarked'
    | 'missing';
  points?: number;
  page?: Page;
  printed?: PrintedQuestion;
  written?: WrittenAnswer;
  /** What is on paper, where `written` was typed and the teacher has yet to choose between them. */
  rival?: WrittenAnswer;
  /** The pages that the answer waits for. */
  missingPages?: number[];
  /** The written answer's mark, if it still stands. */
  mark?: WrittenMark;
}

const OPEN_STATES: Cell['state'][] = ['needs-look', 'waiting', 'no-key', 'unmarked', 'missing'];

/** All the pages and written answers of one pupil, and the marks they earn. */
export interface Paper extends Identity {
  status: 'marked' | 'open' | 'absent' | 'no-sheet' | 'no-answers';
  pages: Page[];
  /** Whom the written answers are stored under, if there are any. */
  writer?: Writer;
  version: Version | null;
  /** Two pages that claim the same place. */
  repeat?: [Page, Page];
  missingPages: number[];
  /** The photos of ordinary paper, by question id. */
  attached?: Script['attached'];
  /** One for each question; none without any work. */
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

/** Marks what is on the pages. The written cells and the total are left to `paperFinisher`. */
function markPaper(identity: Identity, pages: Page[], { test, questions }: TestData): Paper {
  const version = versionOn(pages, isAllWritten(questions) ? 1 : test.versions);
  const repeat = findRepeat(pages);
  let outOf = 0;

  const cells = questions.map((question): Cell => {
    if (!isBubbled(question)) {
      outOf += question.markings.A.dropped ? 0 : question.markings.A.points;
      return { state: 'missing' };
    }
    const place = locate(question, pages);
    if (place === null) return { state: 'not-asked' };
    const marking = markingOf(question, version ?? 'A');
    const found: Omit<Cell, 'state'> =
      typeof place === 'number' ? {} : { ...place, ...answerOn(place.page, place.printed, question.format) };
    if (version && marking.dropped) return { ...found, state: 'dropped' };
    outOf += marking.points;
    if (typeof place === 'number' && !pages.some((page) => page.unansweredPages.includes(place)))
      return { state: 'waiting', missingPages: [place] };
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

  return {
    ...emptyPaper(identity, 'open'),
    pages,
    version,
    repeat,
    cells,
    outOf,
  };
}

/** A paper with written answers and no sheet. Its bubbled questions wait for one, unless none was handed in. */
function sheetlessPaper(identity: Identity, isUnanswered: boolean, { test, questions }: TestData): Paper {
  const markings = questions.map((question) => markingOf(question, 'A'));
  const unanswered: Cell = isUnanswered ? { state: 'blank', points: 0 } : { state: 'waiting' };
  return {
    ...emptyPaper(identity, 'open'),
    version: versionOn([], test.versions),
    cells: markings.map(({ dropped }) => (dropped ? { state: 'dropped' } : unanswered)),
    outOf: markings.reduce((sum, { points, dropped }) => sum + (dropped ? 0 : points), 0),
  };
}

function emptyPaper(identity: Identity, status: Paper['status']): Paper {
  return { ...identity, status, pages: [], version: null, missingPages: [], cells: [], points: 0, outOf: 0 };
}

/** Gives a paper its written cells, and then its total. */
function paperFinisher(data: TestData, allPages: Page[]): (paper: Paper, script?: Script) => Paper {
  const { test, questions } = data;
  const readPaper = paperReader(data, allPages);
  const scorers = questions.map((question) => isWritten(question) && writtenScorer(test, question));
  const hasWritten = scorers.some(Boolean);
  return (paper, script) => {
    const { pages } = paper;
    const writer = writerOf({ ...paper, writer: script?.writer }) ?? {
      name: pages[0]?.scan.fileName ?? '',
      number: '',
    };
    const cellOf = (question: Question, index: number): Cell => {
      const score = scorers[index];
      if (!score || !isWritten(question)) return paper.cells[index];
      const typed = script?.answers.get(question.id);
      const onPaper = readPaper(question, { pages, writer, attached: script?.attached.get(question.id) });
      if (!paper.repeat || !onPaper.answer) return score(typed, onPaper);
      return typed ? score(typed, { missingPages: [] }) : { state: 'waiting' };
    };
    const cells = hasWritten ? questions.map(cellOf) : paper.cells;
    const isOpen = paper.doubt || paper.repeat || cells.some(({ state }) => OPEN_STATES.includes(state));
    return {
      ...paper,
      status: isOpen ? 'open' : 'marked',
      writer: script?.writer,
      attached: script?.attached,
      missingPages: [...new Set(cells.flatMap(({ missingPages = [] }) => missingPages))].sort(
        (a, b) => a - b,
      ),
      cells,
      points: cells.reduce((sum, cell) => sum + (cell.points ?? 0), 0),
    };
  };
}

/** Puts 2 before 10. */
export const naturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;

/** Not the name, so that a sheet keeps its place while it is being named. */
function sortName({ name, number, pages }: Paper): string {
  return number || (pages[0]?.scan.fileName ?? name);
}

interface Pile {
  identity: Identity;
  pages: Page[];
  script?: Script;
}

function pilesOf(data: TestData, pages: Page[]): Pile[] {
  const ownerOf = ownerFinder(data, pages);
  const piles = new Map<string, Pile>();
  function pileOf(identity: Identity): Pile {
    const pile = piles.get(identity.key) ?? { identity, pages: [] };
    if (!pile.identity.name) pile.identity = identity;
    piles.set(identity.key, pile);
    return pile;
  }
  for (const pupil of data.pupils) pileOf(pupilIdentity(pupil));
  for (const page of pages.filter(({ setAside }) => !setAside)) pileOf(ownerOf(page)).pages.push(page);
  for (const script of scriptsOf(data)) pileOf(script.identity).script = script;
  return [...piles.values()];
}

/**
 * A paper for every pupil of the class, in its order, and then for everyone else who has a sheet or an answer.
 * `earlier` are papers marked with the same key: pages that are unchanged are not marked again.
 */
export function markPapers(data: TestData, pages: Page[], earlier: Paper[]): Paper[] {
  const earlierByKey = new Map(earlier.map((paper) => [paper.key, paper]));
  const finish = paperFinisher(data, pages);
  const absent = new Map<string | undefined, boolean>();
  const unanswered = new Set<string>();
  for (const { ruling } of data.decisions) {
    if (ruling.kind === 'absent') absent.set(ruling.pupilId, ruling.absent);
    if (ruling.kind === 'unanswered-sheet') unanswered.add(ruling.paperKey);
  }
  const nothingIn = hasNoSheet(data) ? 'no-answers' : 'no-sheet';

  const papers = pilesOf(data, pages).map(({ identity, pages, script }): Paper => {
    const inOrder = pages.toSorted((a, b) => a.scan.page - b.scan.page);
    if (pages.length > 0) {
      const before = earlierByKey.get(identity.key);
      const isUnchanged =
        before !== undefined &&
        before.doubt === identity.doubt &&
        before.pages.length === pages.length &&
        inOrder.every((page, index) => page === before.pages[index]);
      return finish(isUnchanged ? { ...before, ...identity } : markPaper(identity, inOrder, data), script);
    }
    // Work outweighs an absence, but blanks are no work.
    const wroteNothing =
      !script ||
      (script.attached.size === 0 &&
        [...script.answers.values()].every((answer) => isBlank(answer) && !answer.mark));
    if (wroteNothing && absent.get(identity.pupil?.id))
      return { ...emptyPaper(identity, 'absent'), writer: script?.writer };
    if (!script) return emptyPaper(identity, nothingIn);
    return finish(sheetlessPaper(identity, unanswered.has(identity.key), data), script);
  });
  const others = papers.splice(data.pupils.length);
  return [...papers, ...others.sort((a, b) => naturalOrder(sortName(a), sortName(b)))];
}

/** Whether the pupil has a sheet or written answers. */
export function hasWork({ status }: Paper): boolean {
  return status === 'marked' || status === 'open';
}

export function awaitsSheet({ pages, cells }: Paper): boolean {
  return pages.length === 0 && cells.some(({ state }) => state === 'waiting');
}

/** Whom a new answer on this paper is stored under. None for a sheet that is nobody's yet. */
export function writerOf({ writer, pupil, doubt, name, number }: Paper): Writer | undefined {
  if (writer) return writer;
  if (pupil) return { pupilId: pupil.id };
  return doubt || !(name || number) ? undefined : { name, number };
}

/** The pupil's score, if it is final and there was something to earn. */
export function finalScore(paper: Paper): { points: number; percent: number } | null {
  if (paper.status !== 'marked' || paper.outOf === 0) return null;
  return { points: paper.points, percent: (100 * paper.points) / paper.outOf };
}

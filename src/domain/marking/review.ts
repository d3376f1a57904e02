import type { Ruling } from '../scan';
import { isTyped, type WrittenAnswer } from '../written/answer';
import { decidedPages, isCorrected, mayBeOnePaper, type Page, type TestData } from './pages';
import { awaitsSheet, type Cell, hasWork, markPapers, type Paper } from './papers';

/** One thing that needs a look. */
export type ReviewItem = { id: string } & (
  | { kind: 'owner' | 'version'; paper: Paper }
  | { kind: 'repeat'; paper: Paper; pages: [Page, Page] }
  | { kind: 'answer' | 'two-answers'; paper: Paper; questionIndex: number }
  | { kind: 'missing-page'; paper: Paper; page: number }
  | { kind: 'no-key'; questionIndexes: number[] }
  | { kind: 'unmarked'; questionIndex: number; count: number }
  | { kind: 'no-sheet' | 'awaits-sheet' | 'missing-answers'; papers: Paper[] }
);

/** Owners come first, since settling one often settles a missing page or sheet too. */
const ORDER: ReviewItem['kind'][] = [
  'owner',
  'repeat',
  'answer',
  'two-answers',
  'missing-page',
  'version',
  'no-key',
  'unmarked',
  'awaits-sheet',
  'missing-answers',
  'no-sheet',
];

function rivalries(paper: Paper): ReviewItem[] {
  return paper.cells.flatMap(({ rival }, questionIndex) =>
    rival ? { id: `two ${rival.id}`, kind: 'two-answers', paper, questionIndex } : [],
  );
}

function itemsOf(paper: Paper): ReviewItem[] {
  if (paper.status !== 'open') return [];
  if (paper.pages.length === 0) return rivalries(paper);
  if (paper.repeat) {
    return [
      { id: `repeat ${paper.repeat.map(({ scan }) => scan.id)}`, kind: 'repeat', paper, pages: paper.repeat },
    ];
  }
  const { id } = paper.pages[0].scan;
  const items = rivalries(paper);
  if (paper.doubt) items.push({ id: `owner ${id}`, kind: 'owner', paper });
  else {
    for (const page of paper.missingPages)
      items.push({ id: `page ${page} ${id}`, kind: 'missing-page', paper, page });
    if (!paper.version) items.push({ id: `version ${id}`, kind: 'version', paper });
  }
  paper.cells.forEach(({ state, rival }, questionIndex) => {
    if (state === 'needs-look' && !rival)
      items.push({ id: `answer ${questionIndex} ${id}`, kind: 'answer', paper, questionIndex });
  });
  return items;
}

/** How many cells of each question are in this state, by the question's index, in order. */
function tally(papers: Paper[], state: Cell['state']): [number, number][] {
  const counts = new Map<number, number>();
  for (const { cells } of papers) {
    for (let at = 0; at < cells.length; at++)
      if (cells[at].state === state) counts.set(at, (counts.get(at) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a - b);
}

/** Papers that lack the same thing are one item. */
const LACKS = {
  'awaits-sheet': awaitsSheet,
  // Whose a doubted sheet is may settle where its answers are.
  'missing-answers': ({ doubt, cells }: Paper) => !doubt && cells.some(({ state }) => state === 'missing'),
  'no-sheet': ({ status }: Paper) => status === 'no-sheet' || status === 'no-answers',
};

function reviewItems(papers: Paper[]): ReviewItem[] {
  if (!papers.some(hasWork)) return [];
  const items = papers.flatMap(itemsOf);
  const questionIndexes = tally(papers, 'no-key').map(([index]) => index);
  if (questionIndexes.length > 0) items.push({ id: 'no-key', kind: 'no-key', questionIndexes });
  for (const [questionIndex, count] of tally(papers, 'unmarked')) {
    items.push({ id: `unmarked ${questionIndex}`, kind: 'unmarked', questionIndex, count });
  }
  for (const kind of Object.keys(LACKS) as (keyof typeof LACKS)[]) {
    const lacking = papers.filter(LACKS[kind]);
    if (lacking.length > 0) items.push({ id: kind, kind, papers: lacking });
  }
  return items.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

/** Its `answers` are the typed ones, and the handwritten ones that count, with their text and writer. */
export interface MarkedTest extends TestData {
  pages: Page[];
  papers: Paper[];
  items: ReviewItem[];
}

/** Equal for as long as the same pages earn the same marks. */
function markScheme({ test, questions, printings }: TestData): string {
  return JSON.stringify([test.versions, questions, printings.map(({ id, changed }) => [id, changed])]);
}

function rulingsOn({ scan: _scan, printing: _printing, ...rulings }: Page): string {
  return JSON.stringify(rulings);
}

function answersInForce({ answers }: TestData, papers: Paper[]): WrittenAnswer[] {
  if (answers.every(isTyped)) return answers;
  const counting = new Map<string, WrittenAnswer>();
  for (const { cells } of papers)
    for (const { written } of cells) if (written) counting.set(written.id, written);
  return answers.flatMap((answer) => (isTyped(answer) ? answer : (counting.get(answer.id) ?? [])));
}

/**
 * Every mark and every open item, derived from the evidence, the decisions and the key.
 * What still holds of `earlier` is reused, so that one more photo or decision marks one paper and not the class.
 */
export function markTest(data: TestData, earlier?: MarkedTest): MarkedTest {
  const reusable = earlier && markScheme(earlier) === markScheme(data) ? earlier : { pages: [], papers: [] };
  const earlierPages = new Map(reusable.pages.map((page) => [page.scan, page]));
  const pages = decidedPages(data).map((page) => {
    const before = earlierPages.get(page.scan);
    return before && rulingsOn(before) === rulingsOn(page) ? before : page;
  });
  const papers = markPapers(data, pages, reusable.papers);
  return { ...data, answers: answersInForce(data, papers), pages, papers, items: reviewItems(papers) };
}

/** Keeps one of two scans. What the teacher decided about the same piece of paper carries over to it. */
export function keepOnly(kept: Page, other: Page): Ruling[] {
  const scanId = kept.scan.id;
  const rulings: Ruling[] = [{ kind: 'set-aside', scanId: other.scan.id, setAside: true }];
  if (!mayBeOnePaper(kept, other)) return rulings;
  if (kept.printing.boxes) rulings.push({ kind: 'retake', scanId, earlierId: other.scan.id });
  const corrections = Object.entries(other.corrections).filter(([field]) => !isCorrected(kept, field));
  if (corrections.length > 0)
    rulings.push({ kind: 'marks', scanId, fields: Object.fromEntries(corrections) });
  if (other.chosenOwner && !kept.chosenOwner)
    rulings.push({ kind: 'owner', scanId, owner: other.chosenOwner });
  for (const page of other.unansweredPages) rulings.push({ kind: 'unanswered-page', scanId, page });
  return rulings;
}

import { sameAnswer } from '../questions/rows';
import type { Ruling } from '../scan';
import { decidedPages, isCorrected, type Page, type TestData } from './pages';
import { markPapers, type Paper } from './papers';

/** One thing that needs a look. */
export type ReviewItem = { id: string } & (
  | { kind: 'owner' | 'version'; paper: Paper }
  | { kind: 'repeat'; paper: Paper; pages: [Page, Page] }
  | { kind: 'answer'; paper: Paper; questionIndex: number }
  | { kind: 'missing-page'; paper: Paper; page: number }
  | { kind: 'no-key'; questionIndexes: number[] }
  | { kind: 'no-sheet'; papers: Paper[] }
);

/** Owners come first, since settling one often settles a missing page or sheet too. */
const ORDER: ReviewItem['kind'][] = [
  'owner',
  'repeat',
  'answer',
  'missing-page',
  'version',
  'no-key',
  'no-sheet',
];

function itemsOf(paper: Paper): ReviewItem[] {
  if (paper.status !== 'open') return [];
  if (paper.repeat) {
    return [
      { id: `repeat ${paper.repeat.map(({ scan }) => scan.id)}`, kind: 'repeat', paper, pages: paper.repeat },
    ];
  }
  const { id } = paper.pages[0].scan;
  const items: ReviewItem[] = [];
  if (paper.doubt) items.push({ id: `owner ${id}`, kind: 'owner', paper });
  else {
    for (const page of paper.missingPages)
      items.push({ id: `page ${page} ${id}`, kind: 'missing-page', paper, page });
    if (!paper.version) items.push({ id: `version ${id}`, kind: 'version', paper });
  }
  paper.cells.forEach(({ state }, questionIndex) => {
    if (state === 'needs-look')
      items.push({ id: `answer ${questionIndex} ${id}`, kind: 'answer', paper, questionIndex });
  });
  return items;
}

function reviewItems(papers: Paper[]): ReviewItem[] {
  if (papers.every(({ pages }) => pages.length === 0)) return [];
  const items = papers.flatMap(itemsOf);
  const keyless = new Set(
    papers.flatMap(({ cells }) => cells.flatMap(({ state }, at) => (state === 'no-key' ? at : []))),
  );
  if (keyless.size > 0)
    items.push({ id: 'no-key', kind: 'no-key', questionIndexes: [...keyless].sort((a, b) => a - b) });
  const sheetless = papers.filter(({ status }) => status === 'no-sheet');
  if (sheetless.length > 0) items.push({ id: 'no-sheet', kind: 'no-sheet', papers: sheetless });
  return items.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

export interface MarkedTest extends TestData {
  pages: Page[];
  papers: Paper[];
  items: ReviewItem[];
}

/** Every mark and every open item, derived from the evidence, the decisions and the key. */
export function markTest(data: TestData): MarkedTest {
  const pages = decidedPages(data);
  const papers = markPapers(data, pages);
  return { ...data, pages, papers, items: reviewItems(papers) };
}

/** Whether two scans are probably photos of one piece of paper: at most one sure reading in twenty differs. */
export function lookAlike(a: Page, b: Page): boolean {
  if (a.printing.id !== b.printing.id || a.scan.page !== b.scan.page) return false;
  const fields = Object.entries(a.scan.fields);
  const differing = fields.filter(([name, reading]) => {
    const other = b.scan.fields[name];
    return !reading.doubtful && !other.doubtful && !sameAnswer(reading.marked, other.marked);
  });
  return differing.length <= fields.length / 20;
}

/** Keeps one of two scans. What the teacher decided about the same piece of paper carries over to it. */
export function keepOnly(kept: Page, other: Page): Ruling[] {
  const scanId = kept.scan.id;
  const rulings: Ruling[] = [{ kind: 'set-aside', scanId: other.scan.id, setAside: true }];
  if (!lookAlike(kept, other)) return rulings;
  const corrections = Object.entries(other.corrections).filter(([field]) => !isCorrected(kept, field));
  if (corrections.length > 0)
    rulings.push({ kind: 'marks', scanId, fields: Object.fromEntries(corrections) });
  if (other.chosenOwner && !kept.chosenOwner)
    rulings.push({ kind: 'owner', scanId, owner: other.chosenOwner });
  for (const page of other.unansweredPages) rulings.push({ kind: 'unanswered-page', scanId, page });
  return rulings;
}

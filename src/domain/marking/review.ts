import type { Ruling } from '../scan';
import { decidedPages, isCorrected, lookAlike, type Page, type TestData } from './pages';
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
  const keyless = new Set<number>();
  for (const { cells } of papers) {
    for (let at = 0; at < cells.length; at++) if (cells[at].state === 'no-key') keyless.add(at);
  }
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

/** Equal for as long as the same pages earn the same marks. */
function markScheme({ test, questions, printings }: TestData): string {
  return JSON.stringify([test.versions, questions, printings.map(({ id, changed }) => [id, changed])]);
}

function rulingsOn({ scan: _scan, printing: _printing, ...rulings }: Page): string {
  return JSON.stringify(rulings);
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
  return { ...data, pages, papers, items: reviewItems(papers) };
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

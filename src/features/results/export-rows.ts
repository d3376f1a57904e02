import { t } from 'i18next';
import { parseDecimal } from '../../domain/columns';
import { type Cell, finalScore, type Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { roundPoints } from '../../domain/questions/question';
import type { Photo } from '../../domain/scan';
import type { ResultCell } from '../../formats/results-csv';
import { cellText, pointsText } from '../../ui/wording';

/** Why the results are not final, in whole sentences. Empty if they are. */
export function reservations({ items }: MarkedTest, photos: Photo[]): string[] {
  const unread = photos.filter(({ state, cause }) => state !== 'removed' && cause !== 'already-read').length;
  return [
    ...(items.length > 0 ? [t('results:open.items', { count: items.length })] : []),
    ...(unread > 0 ? [t('results:open.photos', { count: unread })] : []),
  ];
}

function statusText(paper: Paper): string {
  const counted = (state: Cell['state']): string | false => {
    const count = paper.cells.filter((cell) => cell.state === state).length;
    return count > 0 && t(`results:note.${state}`, { count });
  };
  const isOpen = paper.status === 'open';
  const notes = [
    t(isOpen ? 'results:note.notFinal' : `common:status.${paper.status}`),
    paper.doubt && t('results:note.owner'),
    paper.repeat && t('results:note.repeat'),
    isOpen && !paper.version && t('results:note.version'),
    ...paper.missingPages.map((page) => t('results:note.missingPage', { page })),
    counted('needs-look'),
    counted('no-key'),
    counted('not-asked'),
    isOpen &&
      paper.cells.some(({ points }) => points !== undefined) &&
      t('results:note.soFar', { points: pointsText(paper.points) }),
  ];
  return notes.filter(Boolean).join('. ');
}

function answerCell(cell: Cell | undefined): ResultCell {
  if (!cell) return null;
  const text = cellText(cell);
  // A sign or a decimal mark is spelled as the spreadsheet expects. Plain digits stay as they were bubbled.
  return cell.printed?.shape.kind === 'number' && /\D/.test(text)
    ? (parseDecimal(text) ?? text)
    : text || null;
}

/** The table that every export holds. A score that is not final is left empty, never written low. */
export function exportRows(marked: MarkedTest, photos: Photo[]): ResultCell[][] {
  const { test, questions, papers } = marked;
  const labels = questions.map(
    ({ label }, index) => label ?? t('results:column.question', { label: index + 1 }),
  );
  const ifVersions = (cell: ResultCell): ResultCell[] => (test.versions > 1 ? [cell] : []);
  const column = (name: string): string => t(`results:column.${name}`);
  const header = [
    ...['name', 'number'].map(column),
    ...ifVersions(t('common:version')),
    ...['score', 'outOf', 'percent', 'status'].map(column),
    ...labels,
    ...labels.map((label) => t('results:column.points', { label })),
    column('photo'),
  ];

  const rows = papers.map((paper): ResultCell[] => {
    const score = finalScore(paper);
    const cells: (Cell | undefined)[] = questions.map((_, index) => paper.cells[index]);
    return [
      paper.name || null,
      // A doubted number might be another pupil's, and a gradebook would take it at its word.
      paper.doubt ? null : paper.number || null,
      ...ifVersions(paper.version),
      score && roundPoints(score.points),
      score && roundPoints(paper.outOf),
      score && Math.round(score.percent * 10) / 10 + 0,
      statusText(paper),
      ...cells.map(answerCell),
      ...cells.map((cell) => (cell?.points === undefined ? null : roundPoints(cell.points))),
      paper.pages.map(({ scan }) => scan.fileName).join(' + ') || null,
    ];
  });

  const open = reservations(marked, photos);
  const warning = header.map((_, index) =>
    index === 0 ? t('results:open.notFinal', { reasons: open.join(' ') }) : null,
  );
  return [header, ...rows, ...(open.length > 0 ? [warning] : [])];
}

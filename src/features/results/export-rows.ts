import { t } from 'i18next';
import { parseDecimal } from '../../domain/columns';
import { isLegible, isVerbatim } from '../../domain/handwriting/trust';
import { awaitsSheet, type Cell, finalScore, type Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { isWritten, roundPoints, taskIn } from '../../domain/questions/question';
import type { Photo } from '../../domain/scan';
import type { Comment, WrittenAnswer } from '../../domain/written/answer';
import { isBlank, sameText } from '../../domain/written/mark';
import type { Task } from '../../domain/written/task';
import type { ResultCell } from '../../formats/results-csv';
import { essayFeedback, traitName } from '../../ui/essay-wording';
import { suggestedFeedback } from '../../ui/feedback';
import { cellText, pointsText } from '../../ui/wording';

/** Why the results are not final, in whole sentences. Empty if they are. */
export function reservations({ items }: MarkedTest, photos: Photo[]): string[] {
  const unread = photos.filter(({ state, cause }) => state !== 'removed' && cause !== 'already-read').length;
  const others = items.filter(({ kind }) => kind !== 'unmarked').length;
  const unmarked = items.reduce((sum, item) => sum + (item.kind === 'unmarked' ? item.count : 0), 0);
  return [
    ...(others > 0 ? [t('results:open.items', { count: others })] : []),
    ...(unmarked > 0 ? [t('results:open.unmarked', { count: unmarked })] : []),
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
    isOpen && paper.pages.length > 0 && !paper.version && t('results:note.version'),
    awaitsSheet(paper) && t('common:status.no-sheet'),
    ...paper.missingPages.map((page) => t('results:note.missingPage', { page })),
    counted('needs-look'),
    counted('unmarked'),
    counted('missing'),
    counted('no-key'),
    counted('not-asked'),
    isOpen &&
      paper.cells.some(({ points }) => points !== undefined) &&
      t('results:note.soFar', { points: pointsText(paper.points) }),
  ];
  return notes.filter(Boolean).join('. ');
}

/** Excel holds 32,767 characters in a cell. More are refused in XLSX, and in CSV spill into the next rows. */
const LONGEST_CELL = 32_000;

function fitted(text: string): ResultCell {
  return text.length > LONGEST_CELL
    ? t('results:cutShort', { text: text.slice(0, LONGEST_CELL) })
    : text.trim() || null;
}

/** Words that may be misread are not passed off as the pupil's. */
function writtenText(answer: WrittenAnswer): string {
  if (!isLegible(answer)) return t('handwriting:export.illegible');
  return isVerbatim(answer) ? answer.text : t('handwriting:export.unsure', { text: answer.text.trim() });
}

function answerCell(cell: Cell | undefined): ResultCell {
  if (!cell) return null;
  if (cell.written) return fitted(writtenText(cell.written));
  const text = cellText(cell);
  // A sign or a decimal mark is spelled as the spreadsheet expects. Plain digits stay as they were bubbled.
  return cell.printed?.shape.kind === 'number' && /\D/.test(text)
    ? (parseDecimal(text) ?? text)
    : text || null;
}

/** Where a written answer's points come from. */
function sourceCell(cell: Cell | undefined): ResultCell {
  if (!cell) return null;
  return cell.mark ? t(`results:source.${cell.mark.source}`) : t(`common:cell.${cell.state}`);
}

/** What was said about an answer that has since been rewritten waits until it is marked again. */
function feedbackCell(cell: Cell | undefined, task: Task, comments: Map<string, string>): ResultCell {
  const answer = cell?.written;
  if (!answer || (answer.mark && !sameText(answer.mark.text, answer.text))) return null;
  if (task.rubric && !isBlank(answer)) return fitted(essayFeedback(answer, task, cell.mark?.built));
  const line = answer.feedback ?? (cell.state === 'dropped' ? '' : suggestedFeedback(answer, task));
  return fitted([line, ...answer.comments.map((id) => comments.get(id))].filter(Boolean).join(' '));
}

/** The table that every export holds. A score that is not final is left empty, never written low. */
export function exportRows(marked: MarkedTest, photos: Photo[], comments: Comment[]): ResultCell[][] {
  const { test, questions, papers } = marked;
  const labels = questions.map(
    ({ label }, index) => label ?? t('results:column.question', { label: index + 1 }),
  );
  const ifVersions = (cell: ResultCell): ResultCell[] => (test.versions > 1 ? [cell] : []);
  const written = questions.flatMap((question, index) => (isWritten(question) ? index : []));
  const tasks = questions.filter(isWritten).map((question) => taskIn(test, question));
  const traits = tasks.flatMap(({ rubric = [] }, at) =>
    rubric.map((trait, place) => ({ index: written[at], id: trait.id, name: traitName(trait, place) })),
  );
  const commentTexts = new Map(comments.map(({ id, text }) => [id, text]));
  const column = (name: string): string => t(`results:column.${name}`);
  const header = [
    ...['name', 'number'].map(column),
    ...ifVersions(t('common:version')),
    ...['score', 'outOf', 'percent', 'status'].map(column),
    ...labels,
    ...labels.map((label) => t('results:column.points', { label })),
    ...written.map((index) => t('results:column.source', { label: labels[index] })),
    ...written.map((index) => t('results:column.feedback', { label: labels[index] })),
    ...traits.map(({ index, name }) => t('results:column.trait', { label: labels[index], name })),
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
      ...written.map((index) => sourceCell(cells[index])),
      ...written.map((index, at) => feedbackCell(cells[index], tasks[at], commentTexts)),
      ...traits.map(({ index, id }) => cells[index]?.mark?.traits?.[id] ?? null),
      paper.pages.map(({ scan }) => scan.fileName).join(' + ') || null,
    ];
  });

  const open = reservations(marked, photos);
  const warning = header.map((_, index) =>
    index === 0 ? t('results:open.notFinal', { reasons: open.join(' ') }) : null,
  );
  return [header, ...rows, ...(open.length > 0 ? [warning] : [])];
}

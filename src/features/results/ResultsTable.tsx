import { t } from 'i18next';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type Cell, finalScore, hasWork, naturalOrder, type Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { percentRight } from '../../domain/marking/statistics';
import { isEssay, isWritten, markingOf, questionLabel, type Version } from '../../domain/questions/question';
import { traitName } from '../../ui/essay-wording';
import { PaperScore } from '../../ui/PaperScore';
import { sheetPath } from '../../ui/paths';
import { useShowMore } from '../../ui/ShowMore';
import { acceptedText, cellText, paperName, percentText, pointsText } from '../../ui/wording';

const CELLS_AT_ONCE = 5000;
const LEGEND: [Cell['state'], string][] = [
  ['right', 'A'],
  ['partial', 'AB'],
  ['wrong', 'C'],
  ['blank', '–'],
  ['needs-look', 'B?'],
];

const ACCEPTED_SIGN = '*';

type Meanings = Record<Cell['state'] | 'accepted', string>;

interface Column {
  id: string;
  label: string;
  /** What the column sorts by. Rows without a value come last, either way. */
  sortKey(paper: Paper): string | number | undefined;
}

function sorted(papers: Paper[], column: Column | undefined, direction: number): Paper[] {
  if (!column) return papers;
  return papers.toSorted((first, second) => {
    const [a, b] = [column.sortKey(first), column.sortKey(second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === 'string' ? naturalOrder(a, String(b)) : a - Number(b));
  });
}

/** A written answer shows as its mark. */
function shortText(cell: Cell): string {
  if (cell.mark) return pointsText(cell.mark.points);
  if (cell.state === 'unmarked' || cell.state === 'missing' || cell.rival) return '?';
  return cell.state === 'not-asked' ? '' : cellText(cell) || '–';
}

/** `meanings` is passed in, since translating each of thousands of cells is slow. */
function answerCell(cell: Cell, key: string, meanings: Meanings): ReactNode {
  const { state, mark } = cell;
  const isAccepted = mark?.source === 'accepted';
  const meaning = isAccepted ? `${meanings[state]}. ${meanings.accepted}` : meanings[state];
  return (
    <td key={key} title={meaning}>
      <span className={`answer ${state}`}>
        {shortText(cell)}
        {isAccepted && ACCEPTED_SIGN}
      </span>
      <span className="unseen">{meaning}</span>
    </td>
  );
}

interface Props {
  marked: MarkedTest;
  papers: Paper[];
  /** The version of all the papers, if they have one in common. */
  version: Version | null;
}

export function ResultsTable({ marked: { test, questions }, papers, version }: Props): ReactNode {
  const [order, setOrder] = useState({ id: '', direction: 1 });
  const meanings = {
    ...(t('common:cell', { returnObjects: true }) as Meanings),
    accepted: t('results:source.accepted'),
  };
  const pupilColumns: Column[] = [
    { id: 'name', label: t('results:column.pupil'), sortKey: paperName },
    { id: 'number', label: t('results:column.number'), sortKey: ({ number }) => number || undefined },
    ...(version
      ? []
      : [
          {
            id: 'version',
            label: t('common:version'),
            sortKey: (paper: Paper) => paper.version ?? undefined,
          },
        ]),
    { id: 'score', label: t('results:column.score'), sortKey: (paper) => finalScore(paper)?.points },
    { id: 'percent', label: t('results:column.percent'), sortKey: (paper) => finalScore(paper)?.percent },
  ];
  // After the questions, so that a row's points still add up from left to right.
  const traitColumns = questions.flatMap((question, index) =>
    (isEssay(question) ? question.format.traits : []).map((trait, place) => ({
      id: `${question.id} ${trait.id}`,
      label: t('results:column.trait', {
        label: t('results:column.question', { label: questionLabel(question, index) }),
        name: traitName(trait, place),
      }),
      sortKey: ({ cells }: Paper) => cells[index]?.mark?.traits?.[trait.id],
    })),
  );
  const columns = [
    ...pupilColumns,
    ...questions.map(
      (question, index): Column => ({
        id: question.id,
        label: questionLabel(question, index),
        sortKey: ({ cells }) => cells[index]?.points,
      }),
    ),
    ...traitColumns,
  ];
  const rows = sorted(
    papers,
    columns.find(({ id }) => id === order.id),
    order.direction,
  );
  const [shown, showMore] = useShowMore(rows, Math.ceil(CELLS_AT_ONCE / columns.length));

  const summaryRow = (label: string, cellText: (index: number) => string): ReactNode => (
    <tr className="hint">
      <th scope="row">{label}</th>
      <td colSpan={pupilColumns.length - 1} />
      {questions.map(({ id }, index) => (
        <td key={id}>{cellText(index)}</td>
      ))}
      {traitColumns.length > 0 && <td colSpan={traitColumns.length} />}
    </tr>
  );

  return (
    <div className="stack tight">
      <div className="table-frame results-frame">
        <table className="results">
          <thead>
            <tr>
              {columns.map(({ id, label }) => {
                const direction = order.id === id ? order.direction : 0;
                return (
                  <th
                    key={id}
                    scope="col"
                    aria-sort={direction ? (direction > 0 ? 'ascending' : 'descending') : undefined}
                  >
                    <button type="button" onClick={() => setOrder({ id, direction: direction > 0 ? -1 : 1 })}>
                      {label}
                      {direction !== 0 && (direction > 0 ? <ArrowUp /> : <ArrowDown />)}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {shown.map((paper) => {
              const score = finalScore(paper);
              const [page] = paper.pages;
              return (
                <tr key={paper.key}>
                  <th scope="row">
                    {page ? (
                      <Link to={sheetPath(test.id, page.scan.id)}>{paperName(paper)}</Link>
                    ) : (
                      paperName(paper)
                    )}
                  </th>
                  <td className="soft">{paper.doubt ? '?' : paper.number}</td>
                  {!version && <td>{paper.version}</td>}
                  <td>
                    <PaperScore paper={paper} />
                  </td>
                  <td>{score && percentText(score.percent)}</td>
                  {hasWork(paper)
                    ? paper.cells.map((cell, index) => answerCell(cell, questions[index].id, meanings))
                    : questions.length > 0 && <td colSpan={questions.length} />}
                  {traitColumns.map(({ id, sortKey }) => {
                    const points = sortKey(paper);
                    return (
                      <td key={id} className="soft">
                        {points !== undefined && pointsText(points)}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
          {version && (
            <tfoot>
              {summaryRow(t('results:key'), (index) => {
                const { dropped, accepted, points } = markingOf(questions[index], version);
                if (dropped) return meanings.dropped;
                return isWritten(questions[index])
                  ? t('results:outOf', { points: pointsText(points) })
                  : acceptedText(accepted);
              })}
              {summaryRow(t('results:rightRow'), (index) => percentRight(papers, index)?.toFixed(0) ?? '')}
            </tfoot>
          )}
        </table>
      </div>
      {showMore}
      <ul className="row legend hint">
        {LEGEND.map(([state, example]) => (
          <li key={state}>
            <span className={`answer ${state}`} aria-hidden>
              {example}
            </span>{' '}
            {meanings[state]}
          </li>
        ))}
        {questions.some(isWritten) && <li>{t('results:writtenLegend', { sign: ACCEPTED_SIGN })}</li>}
      </ul>
    </div>
  );
}

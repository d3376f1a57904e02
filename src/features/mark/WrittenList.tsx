import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Page } from '../../domain/marking/pages';
import type { Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { questionLabel } from '../../domain/questions/question';
import { PieceView } from '../../ui/handwriting/Handwritten';
import { markingPath } from '../../ui/paths';
import { pointsText } from '../../ui/wording';

/** The written answers that have a box on this page. */
export function WrittenList({
  marked,
  paper,
  page,
}: {
  marked: MarkedTest;
  paper: Paper;
  page: Page;
}): ReactNode {
  const { printing, scan } = page;
  const rows = marked.questions.flatMap((question, index) => {
    if (!printing.boxes?.[question.id]?.some((box) => box.page === scan.page)) return [];
    const { state, points, written, rival } = paper.cells[index];
    const verdict = t(`common:cell.${state}`);
    return (
      <li key={question.id} className="written-row">
        <div className="row spread">
          <Link to={markingPath(marked.test.id, question.id)}>
            {t('common:question', { label: questionLabel(question, index) })}
          </Link>
          <strong className={`verdict ${state}`}>
            {points ? t('mark:sheet.verdict', { verdict, points: pointsText(points) }) : verdict}
          </strong>
        </div>
        {(rival ?? written)?.handwriting?.pieces
          .filter(({ scanId }) => scanId === scan.id)
          .map((piece) => (
            <PieceView key={piece.ids[0]} piece={piece} />
          ))}
      </li>
    );
  });
  return rows.length > 0 && <ol className="list">{rows}</ol>;
}

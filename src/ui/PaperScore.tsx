import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Paper } from '../domain/marking/papers';
import { scoreText } from './wording';

/** A pupil's score, or why there is none. */
export function PaperScore({ paper }: { paper: Paper }): ReactNode {
  if (paper.status === 'marked') return <strong className="score">{scoreText(paper)}</strong>;
  return (
    <span className={`tag ${paper.status === 'absent' ? '' : 'look'}`}>
      {t(`common:status.${paper.status}`)}
    </span>
  );
}

import './answers.css';
import { t } from 'i18next';
import { PenLine, ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { MarkedTest } from '../../domain/marking/review';
import { hasNoSheet } from '../../domain/printing';
import { answersPath, stepPath } from '../../ui/paths';

/** The two ways in for the pupils' work. */
export function WorkTabs({ marked, showsAnswers }: { marked: MarkedTest; showsAnswers: boolean }): ReactNode {
  const { test } = marked;
  if (hasNoSheet(marked)) return null;
  return (
    <div className="work-tabs narrow">
      <Link to={stepPath(test.id, 'scan')} aria-current={!showsAnswers && 'page'}>
        <ScanLine /> {t('answers:tabs.sheets')}
      </Link>
      <Link to={answersPath(test.id)} aria-current={showsAnswers && 'page'}>
        <PenLine /> {t('answers:tabs.written')}
      </Link>
    </div>
  );
}

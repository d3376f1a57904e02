import { t } from 'i18next';
import { PenLine, ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MarkedTest } from '../domain/marking/review';
import { hasNoSheet } from '../domain/printing';
import { isWritten } from '../domain/questions/question';
import { LinkButton } from './Button';
import { Empty } from './Notice';
import { answersPath, stepPath } from './paths';

/** `text` says what the screen will show once there are sheets. */
export function NothingScanned({ marked, text }: { marked: MarkedTest; text: string }): ReactNode {
  const { test, questions } = marked;
  const allWritten = hasNoSheet(marked);
  const toAnswers = (
    <LinkButton variant={allWritten ? 'primary' : undefined} to={answersPath(test.id)}>
      {t('answers:open')}
    </LinkButton>
  );
  if (allWritten) {
    return (
      <Empty icon={PenLine} title={t('answers:none.title')} text={t('answers:none.text')}>
        {toAnswers}
      </Empty>
    );
  }
  return (
    <Empty icon={ScanLine} title={t('common:nothingScanned')} text={text}>
      <LinkButton variant="primary" to={stepPath(test.id, 'scan')}>
        {t('common:next.scan')}
      </LinkButton>
      {questions.some(isWritten) && toAnswers}
    </Empty>
  );
}

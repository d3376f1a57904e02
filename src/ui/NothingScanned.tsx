import { t } from 'i18next';
import { ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from './Button';
import { Empty } from './Notice';
import { stepPath } from './paths';

export function NothingScanned({ testId, text }: { testId: string; text: string }): ReactNode {
  return (
    <Empty icon={ScanLine} title={t('common:nothingScanned')} text={text}>
      <LinkButton variant="primary" to={stepPath(testId, 'scan')}>
        {t('common:next.scan')}
      </LinkButton>
    </Empty>
  );
}

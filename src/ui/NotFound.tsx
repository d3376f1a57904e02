import { t } from 'i18next';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from './Button';
import { Empty } from './Notice';

export function NotFound(): ReactNode {
  return (
    <Empty icon={SearchX} title={t('common:notFound.title')} text={t('common:notFound.text')}>
      <LinkButton variant="primary" to="/">
        {t('app:toTests')}
      </LinkButton>
    </Empty>
  );
}

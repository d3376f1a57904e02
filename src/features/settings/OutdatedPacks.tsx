import { t } from 'i18next';
import { type ReactNode, useEffect, useState } from 'react';
import { usePackStatuses, watchPacks } from '../../engines/packs';
import { Button, LinkButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { SETTINGS_PATH } from '../../ui/paths';
import { megabytesText, packTitle } from '../../ui/wording';

/** Says so as soon as a new release needs a newer pack, while the connection that brought it is still there. */
export function OutdatedPacks({ shown }: { shown: boolean }): ReactNode {
  const [putOff, setPutOff] = useState(false);
  useEffect(() => void watchPacks(), []);
  const outdated = Object.values(usePackStatuses()).filter(({ state }) => state === 'outdated');
  if (!shown || putOff) return null;
  return outdated.map(({ name, missingBytes }) => (
    <Notice
      key={name}
      tone="look"
      text={t('packs:needsUpdate', { title: packTitle(name), size: megabytesText(missingBytes) })}
    >
      <LinkButton to={SETTINGS_PATH}>{t('packs:toSettings')}</LinkButton>
      <Button variant="quiet" onClick={() => setPutOff(true)}>
        {t('app:update.later')}
      </Button>
    </Notice>
  ));
}

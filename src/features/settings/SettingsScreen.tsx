import { t } from 'i18next';
import type { ReactNode } from 'react';
import { PACK_NAMES } from '../../domain/packs/manifest';
import { PackCard } from './PackCard';

export function SettingsScreen(): ReactNode {
  return (
    <div className="narrow stack loose">
      <h1>{t('app:settings')}</h1>
      <div className="stack">
        <div className="stack tight">
          <h2>{t('packs:title')}</h2>
          <p className="soft">{t('packs:intro')}</p>
        </div>
        {PACK_NAMES.map((name) => (
          <PackCard key={name} name={name} />
        ))}
      </div>
      <p className="hint">
        <a href="licences.txt" download>
          {t('packs:allLicences')}
        </a>
      </p>
    </div>
  );
}

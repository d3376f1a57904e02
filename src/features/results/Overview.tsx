import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Summary } from '../../domain/marking/statistics';
import { percentText } from '../../ui/wording';

const BAND = 10;
const TALLEST_BAR_REM = 4;

function Distribution({ bands }: Summary): ReactNode {
  const most = Math.max(...bands);
  return (
    <ol className="distribution" aria-label={t('results:distribution')}>
      {bands.map((count, index) => {
        const from = index * BAND;
        return (
          <li key={from}>
            <span className="unseen">{t('results:band', { from, to: from + BAND, count })}</span>
            <span aria-hidden>{count || ''}</span>
            <span className="bar" style={{ height: `${(TALLEST_BAR_REM * count) / most}rem` }} />
            <span className="tick hint" aria-hidden>
              {from}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function Overview({
  summary,
  hardest,
}: {
  summary: Summary;
  hardest: { label: string; percent: number }[];
}): ReactNode {
  return (
    <div className="card overview">
      <dl className="figures">
        {(['mean', 'median', 'lowest', 'highest'] as const).map((figure) => (
          <div key={figure}>
            <dt className="hint">{t(`results:figure.${figure}`)}</dt>
            <dd>{percentText(summary[figure])}</dd>
          </div>
        ))}
      </dl>
      <div className="stack tight">
        <h3>{t('results:distribution')}</h3>
        <Distribution {...summary} />
      </div>
      {hardest.length > 0 && (
        <div className="stack tight">
          <h3>{t('results:hardest')}</h3>
          <ol className="hardest">
            {hardest.map(({ label, percent }) => (
              <li key={label}>
                <span>{t('common:question', { label })}</span>
                <progress value={percent} max={100} aria-hidden />
                <span className="hint">{t('results:percentRight', { percent: Math.round(percent) })}</span>
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

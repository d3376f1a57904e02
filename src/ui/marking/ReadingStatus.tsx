import { t } from 'i18next';
import { type ReactNode, use } from 'react';
import { Button } from '../Button';
import { HandwritingContext } from '../handwriting/context';
import { Notice } from '../Notice';
import { percentText } from '../wording';
import type { Reader } from './use-reader';

/** How the reading stands, until it is done. */
export function ReadingStatus({ reader: { state, stop, restart } }: { reader: Reader }): ReactNode {
  const { isChanging } = use(HandwritingContext);
  if (state.name === 'ready') return null;
  if (isChanging) return <p className="hint grow">{t('handwriting:suggestsLater')}</p>;
  if (state.name === 'reading') {
    return (
      <div className="row spread grow">
        <div className="grow">
          <p className="hint">
            {t('written:reading.progress', { percent: percentText(Math.floor(100 * state.share)) })}
          </p>
          <progress value={state.share} aria-label={t('written:reading.label')} />
        </div>
        <Button onClick={stop}>{t('written:reading.stop')}</Button>
      </div>
    );
  }
  return (
    <div className="grow">
      <Notice
        tone={state.name === 'failed' ? 'error' : 'info'}
        text={
          state.name === 'failed'
            ? t('written:reading.failed', { detail: state.detail })
            : t('written:reading.stopped')
        }
      >
        <Button onClick={restart}>{t('written:reading.again')}</Button>
      </Notice>
    </div>
  );
}

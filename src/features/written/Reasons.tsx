import { t } from 'i18next';
import { Check, SpellCheck, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { matchesOf } from '../../domain/written/highlight';
import type { Evidence, Reading, Suggestion } from '../../domain/written/suggestion';
import { pointsText, someOf } from '../../ui/wording';

/** Why an answer got its suggestion. */
export function Reasons({ text, evidence }: { text: string; evidence: Evidence }): ReactNode {
  const { flag, contradicts, errors = [] } = evidence;
  const warnings = [flag && t(`written:flag.${flag}`), contradicts && t('written:contradicts')].filter(
    Boolean,
  );
  const matches = flag === 'unread' || flag === 'blank' ? [] : matchesOf(evidence);
  return (
    <ul className="reasons">
      {warnings.map((warning) => (
        <li key={String(warning)} className="warning">
          <TriangleAlert />
          {warning}
        </li>
      ))}
      {[true, false].map((wanted) => {
        const named = matches.filter(({ found }) => found === wanted).map((match) => match.text);
        return (
          named.length > 0 && (
            <li key={String(wanted)} className={wanted ? 'found' : ''}>
              {wanted ? <Check /> : <X />}
              <span>
                <strong>{t(wanted ? 'written:found' : 'written:missing')}</strong>{' '}
                <bdi>{named.join(' · ')}</bdi>
              </span>
            </li>
          )
        );
      })}
      {errors.length > 0 && (
        <li>
          <SpellCheck />
          {t('written:errors', {
            count: errors.length,
            list: someOf(errors.map(({ start, end }) => text.slice(start, end))),
          })}
        </li>
      )}
    </ul>
  );
}

export function Nearest({
  suggestion,
  readings,
}: {
  suggestion?: Suggestion;
  readings: Reading[];
}): ReactNode {
  const nearest = suggestion?.nearest;
  if (!nearest) return null;
  return (
    <p className="hint nearest">
      {t('written:nearest', { points: pointsText(nearest.points) })}{' '}
      <q dir="auto">{readings[nearest.answer].text}</q>
    </p>
  );
}

import { t } from 'i18next';
import { Check, SpellCheck, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { matchesOf } from '../../domain/written/highlight';
import type { Evidence, Reading, Suggestion } from '../../domain/written/suggestion';
import { comparisonText } from '../../ui/quantity-wording';
import { pointsText, someOf } from '../../ui/wording';

const MOST_COMPARED = 4;

/** Why an answer got its suggestion. */
export function Reasons({ text, evidence }: { text: string; evidence: Evidence }): ReactNode {
  const { flag, contradicts, errors = [], quantities } = evidence;
  const { compared = [], missing = [], doubt } = flag ? {} : (quantities ?? {});
  const compare = (isWrong: boolean): string[] =>
    [
      ...new Set(
        compared
          .filter(({ difference }) => Boolean(difference) === isWrong)
          .map((each) => comparisonText(each, 'teacher')),
      ),
    ].slice(0, MOST_COMPARED);
  const warnings = [
    flag && t(`written:flag.${flag}`),
    contradicts && t('written:contradicts'),
    ...compare(true),
    missing.length > 0 && t('quantity:missing', { list: someOf(missing) }),
    doubt && t(`quantity:doubt.${doubt}`),
  ].filter(Boolean);
  const matches = flag === 'unread' || flag === 'blank' ? [] : matchesOf(evidence);
  return (
    <ul className="reasons">
      {warnings.map((warning) => (
        <li key={String(warning)} className="warning">
          <TriangleAlert />
          {warning}
        </li>
      ))}
      {compare(false).map((agreement) => (
        <li key={agreement} className="found">
          <Check />
          {agreement}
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

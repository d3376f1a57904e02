import './marking.css';
import { t } from 'i18next';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pile } from '../../domain/written/piles';
import { pointsText } from '../wording';

/** A mark is solid and ticked; a suggestion is only outlined. */
export function MarkChip({ mark, suggestion }: Partial<Pick<Pile, 'mark' | 'suggestion'>>): ReactNode {
  if (mark) {
    return (
      <span className="chip confirmed">
        <span className="chip-label">{t(`written:chip.${mark.source}`)}</span>{' '}
        <span className="chip-points">
          <Check strokeWidth={3} />
          {pointsText(mark.points)}
        </span>
      </span>
    );
  }
  if (!suggestion) return <span className="chip chip-label">{t('written:chip.unmarked')}</span>;
  return (
    <span className={`chip ${suggestion.sure ? 'sure' : 'look'}`}>
      <span className="chip-label">{t(suggestion.sure ? 'written:chip.sure' : 'common:needsALook')}</span>{' '}
      <span className="chip-points">
        <span className="unseen">{t('written:chip.suggested')} </span>
        {pointsText(suggestion.mark)}
        {!suggestion.sure && '?'}
      </span>
    </span>
  );
}

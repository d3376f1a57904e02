import { t } from 'i18next';
import type { ReactNode } from 'react';
import { answersIn, needsChecking, type Pile, standingOf } from '../../domain/written/piles';

export const FILTERS = {
  all: () => true,
  look: (pile) => !pile.mark && standingOf(pile) !== 'sure',
  sure: (pile) => standingOf(pile) === 'sure',
  marked: (pile) => pile.mark !== null,
  accepted: (pile) => pile.mark?.source === 'accepted',
  check: needsChecking,
} satisfies Record<string, (pile: Pile) => boolean>;

export type Filter = keyof typeof FILTERS;

const HIDDEN_WHILE_EMPTY: Filter[] = ['accepted', 'check'];

interface Props {
  piles: Pile[];
  chosen: Filter;
  onChoose(filter: Filter): void;
}

/** Buttons, since a select or radio buttons would keep the arrow keys and digits from the marking. */
export function Filters({ piles, chosen, onChoose }: Props): ReactNode {
  return (
    <fieldset className="row pile-filters" aria-label={t('written:filter.label')}>
      {(Object.keys(FILTERS) as Filter[]).map((filter) => {
        const count = answersIn(piles.filter(FILTERS[filter]));
        if (count === 0 && filter !== chosen && HIDDEN_WHILE_EMPTY.includes(filter)) return null;
        return (
          <button
            key={filter}
            type="button"
            className={filter === 'check' ? filter : undefined}
            aria-pressed={filter === chosen}
            onClick={() => onChoose(filter)}
          >
            {t(`written:filter.${filter}`)} <strong>{count}</strong>
          </button>
        );
      })}
    </fieldset>
  );
}

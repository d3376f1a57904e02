import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { Button } from './Button';

/** The start of a list, with a button for more of it: hundreds of rows at once would slow an old laptop. */
export function useShowMore<Item>(items: Item[], step: number): [Item[], ReactNode] {
  const [limit, setLimit] = useState(step);
  const button = items.length > limit && (
    <Button onClick={() => setLimit(limit + step)}>
      {t('common:showMore', { count: items.length - limit })}
    </Button>
  );
  return [items.slice(0, limit), button];
}

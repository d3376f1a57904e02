import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Button } from './Button';

interface DeletedProps<Item> {
  title: string;
  items: Item[];
  nameOf(item: NoInfer<Item>): string;
  onRestore(item: NoInfer<Item>): void;
  moreActions?(item: Item): ReactNode;
}

/** A folded list of what was deleted or set aside, from which it can be brought back. */
export function Deleted<Item extends { id: string }>({
  title,
  items,
  nameOf,
  onRestore,
  moreActions,
}: DeletedProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <details className="folded screen-only">
      <summary>{title}</summary>
      <ul className="list">
        {items.map((item) => (
          <li key={item.id}>
            <span className="grow">{nameOf(item)}</span>
            <Button variant="quiet" onClick={() => onRestore(item)}>
              {t('common:restore')}
            </Button>
            {moreActions?.(item)}
          </li>
        ))}
      </ul>
    </details>
  );
}

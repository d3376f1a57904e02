import { t } from 'i18next';
import type { ReactNode } from 'react';
import { schemeOf } from '../../domain/written/mark';
import { answersIn } from '../../domain/written/piles';
import { save } from '../../storage/changes';
import { AcceptButton } from '../../ui/marking/AcceptButton';
import { undoable } from '../../ui/toasts';
import { marking } from './changes';
import { FILTERS } from './Filters';
import type { Desk } from './use-desk';
import type { Piles } from './use-piles';

export function AcceptSure({ task, piles, reader, advice, desk }: Piles & { desk: Desk }): ReactNode {
  const sure = piles.filter(FILTERS.sure);
  const count = answersIn(sure);

  async function accept(): Promise<void> {
    const changes = sure.flatMap(({ entries, suggestion }) => {
      if (!suggestion) return [];
      const verdict = {
        points: suggestion.mark,
        outOf: task.points,
        source: 'accepted',
        scheme: schemeOf(task),
      } as const;
      return entries.map((entry) => marking(entry, verdict, reader.session?.readings));
    });
    const saving = undoable(t('written:accepted', { count }), save(changes));
    await (desk.whole && sure.includes(desk.whole) ? desk.moveOnAfter(saving) : saving);
  }

  return <AcceptButton count={count} isSettled={!!advice?.isFresh && !desk.isMoving} onAccept={accept} />;
}

import { t } from 'i18next';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { schemeOf } from '../../domain/written/mark';
import { answersIn } from '../../domain/written/piles';
import { save } from '../../storage/changes';
import { Button } from '../../ui/Button';
import { undoable } from '../../ui/toasts';
import { marking } from './changes';
import { FILTERS } from './Filters';
import type { Desk } from './use-desk';
import type { Piles } from './use-piles';

export function AcceptSure({ task, piles, reader, advice, desk }: Piles & { desk: Desk }): ReactNode {
  const [phase, setPhase] = useState<'idle' | 'asked' | 'saving'>('idle');
  const sure = piles.filter(FILTERS.sure);
  const count = answersIn(sure);

  const accept = useEffectEvent(async () => {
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
    setPhase('saving');
    const saving = undoable(t('written:accepted', { count }), save(changes)).finally(() => setPhase('idle'));
    await (desk.whole && sure.includes(desk.whole) ? desk.moveOnAfter(saving) : saving);
  });
  // The mark given a moment ago may have made some of them unsure.
  const isDue = phase === 'asked' && advice?.isFresh && !desk.isMoving;
  useEffect(() => {
    if (isDue) void accept();
  }, [isDue]);

  return (
    <Button
      variant="primary"
      icon={CheckCheck}
      disabled={count === 0 || phase !== 'idle'}
      onClick={() => setPhase('asked')}
    >
      {phase === 'idle' ? t('written:acceptSure', { count }) : t('written:accepting')}
    </Button>
  );
}

import { t } from 'i18next';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../Button';

interface Props {
  count: number;
  /** Whether the suggestions know of every mark. One given a moment ago may have made some of them unsure. */
  isSettled: boolean;
  /** Called once they are settled. */
  onAccept(): Promise<unknown>;
}

export function AcceptButton({ count, isSettled, onAccept }: Props): ReactNode {
  const [phase, setPhase] = useState<'idle' | 'asked' | 'saving'>('idle');
  const accept = useEffectEvent(() => {
    setPhase('saving');
    void onAccept().finally(() => setPhase('idle'));
  });
  const isDue = phase === 'asked' && isSettled;
  useEffect(() => {
    if (isDue) accept();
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

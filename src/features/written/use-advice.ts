import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Advice, GivenMark } from '../../domain/written/suggestion';
import type { Reader, Session } from './use-reading';

export interface CurrentAdvice extends Advice {
  /** False while it has yet to learn from the latest marks. */
  isFresh: boolean;
}

/** One refit runs at a time. Marks given meanwhile are learned together in the next. */
export function useAdvice({ session, fail }: Reader, marks: GivenMark[]): CurrentAdvice | undefined {
  const [latest, setLatest] = useState<{ session: Session; marks: GivenMark[]; advice: Advice }>();
  const busyWith = useRef<Session>(undefined);
  const onFailure = useEffectEvent((failed: Session, error: unknown) => failed === session && fail(error));

  useEffect(() => {
    if (!session || busyWith.current === session) return;
    if (latest?.session === session && latest.marks === marks) return;
    busyWith.current = session;
    session.adviser.advise(marks).then(
      (advice) => {
        if (busyWith.current !== session) return;
        busyWith.current = undefined;
        setLatest({ session, marks, advice });
      },
      (error) => onFailure(session, error),
    );
  }, [session, marks, latest]);

  return latest && latest.session === session
    ? { ...latest.advice, isFresh: latest.marks === marks }
    : undefined;
}

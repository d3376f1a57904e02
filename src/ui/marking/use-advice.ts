import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Reader } from './use-reader';

/** `isFresh` is false while it has yet to learn from the latest marks. */
export type Current<Advice> = Advice & { isFresh: boolean };

/** One refit runs at a time. Marks given meanwhile are learned together in the next. */
export function useAdvice<Marks, Advice extends object>(
  { session, fail }: Pick<Reader<{ adviser: { advise(marks: Marks): Promise<Advice> } }>, 'session' | 'fail'>,
  marks: Marks,
): Current<Advice> | undefined {
  const [latest, setLatest] = useState<{ session: object; marks: Marks; advice: Advice }>();
  const busyWith = useRef<object>(undefined);
  const onFailure = useEffectEvent((failed: object, error: unknown) => failed === session && fail(error));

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

import { use, useEffect, useState } from 'react';
import { HandwritingContext } from '../handwriting/context';

/** What is being typed changes many times a second. */
const SETTLE_MS = 400;

export type ReadingState =
  | { name: 'reading'; share: number }
  | { name: 'stopped' }
  | { name: 'failed'; detail: string }
  | { name: 'ready' };

export interface Reader<Session = unknown> {
  state: ReadingState;
  /** Only while it is what `read`, as it is now, gave. */
  session?: Session;
  stop(): void;
  restart(): void;
  fail(error: unknown): void;
}

/** The signal is aborted once the session is no longer wanted, also long after it was read. */
export type Read<Session> = (
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
) => Promise<Session>;

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const failure = (error: unknown): ReadingState => ({ name: 'failed', detail: causeOf(error) });

/** Closes it once the signal is aborted, which may be already. */
export function closeWith(signal: AbortSignal, opened: { close(): void }): void {
  if (signal.aborted) opened.close();
  else signal.addEventListener('abort', () => opened.close());
}

/** Runs `read`, and again whenever it is another function. Unless it `startsAtOnce`, it waits for `restart`. */
export function useReader<Session>(read: Read<Session>, startsAtOnce = true): Reader<Session> {
  const [state, setState] = useState<ReadingState>(
    startsAtOnce ? { name: 'reading', share: 0 } : { name: 'stopped' },
  );
  const [outcome, setOutcome] = useState<{ read: Read<Session>; session: Session }>();
  const [run, setRun] = useState({ isWanted: startsAtOnce });
  const [first] = useState({ read });
  // Each line of handwriting that is read would start this reading again.
  const isHeld = use(HandwritingContext).isChanging;

  useEffect(() => {
    if (!run.isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    const report = (next: ReadingState): void => void (signal.aborted || setState(next));

    async function start(): Promise<void> {
      const session = await read(signal, (done, total) => report({ name: 'reading', share: done / total }));
      signal.throwIfAborted();
      setOutcome({ read, session });
      report({ name: 'ready' });
    }

    report({ name: 'reading', share: 0 });
    if (isHeld) return;
    const timer = setTimeout(
      () => start().catch((error) => report(failure(error))),
      read === first.read ? 0 : SETTLE_MS,
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [read, run, first, isHeld]);

  function halt(next: ReadingState): void {
    setRun({ isWanted: false });
    setState(next);
  }
  return {
    state,
    session: state.name === 'ready' && outcome?.read === read ? outcome.session : undefined,
    stop: () => halt({ name: 'stopped' }),
    fail: (error) => halt(failure(error)),
    restart: () => setRun({ isWanted: true }),
  };
}

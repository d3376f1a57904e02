import { create } from 'zustand';
import type {
  CommentJob,
  CommentRequest,
  FeedbackApi,
  JobState,
  Order,
  Written,
} from '../domain/written/generated';
import { startLanguageWorker } from './language-pool';
import { WorkerPool } from './worker-pool';

const LANES = Math.max(1, Math.min(2, navigator.hardwareConcurrency));

/** Apart from the readers' pool, so that a stop ends these workers alone, at once. */
const pool = new WorkerPool<FeedbackApi>({
  size: LANES,
  start: startLanguageWorker,
  timeoutMs: 300_000,
  idleMs: 30_000,
});

/** Calls `onWritten` for each request as soon as its comment is checked. Equal requests are written once. */
export async function writeComments(
  requests: CommentRequest[],
  onWritten: (index: number, written: Written) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  const queue = requests.entries();
  const started = new Map<string, Promise<Written>>();
  // One lane's failure ends the other too.
  const ending = new AbortController();
  const ended = ending.signal;
  signal?.addEventListener('abort', () => ending.abort(signal.reason), { signal: ended });

  async function lane(): Promise<void> {
    for (const [index, request] of queue) {
      const key = JSON.stringify(request);
      const writing = started.get(key) ?? pool.run<Written>((worker) => worker.comment(request), ended);
      started.set(key, writing);
      const written = await writing;
      ended.throwIfAborted();
      await onWritten(index, written);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane)).finally(() => ending.abort());
}

/** By question. A job goes on while the teacher is on another screen. */
const useJobStates = create<Record<string, JobState>>(() => ({}));
const running = new Map<string, AbortController>();

type Keep = (order: Order, text: string | null) => Promise<unknown>;

async function runJob(questionId: string, orders: Order[], keep: Keep): Promise<void> {
  if (running.has(questionId)) return;
  const job = new AbortController();
  running.set(questionId, job);
  const report = (state: JobState): void => useJobStates.setState({ [questionId]: state });
  const answers = new Set(orders.map(({ answerId }) => answerId));
  const left = new Set(orders);
  function reportProgress(): void {
    const open = new Set([...left].map(({ answerId }) => answerId));
    if (running.get(questionId) === job)
      report({ name: 'writing', done: answers.size - open.size, total: answers.size });
  }
  async function onWritten(index: number, written: Written): Promise<void> {
    await keep(orders[index], 'text' in written ? written.text : null);
    left.delete(orders[index]);
    reportProgress();
  }
  try {
    reportProgress();
    const requests = orders.map(({ request }) => request);
    await writeComments(requests, onWritten, job.signal);
    report({ name: 'ended' });
  } catch (error) {
    report(job.signal.aborted ? { name: 'ended' } : { name: 'failed', detail: (error as Error).message });
  } finally {
    running.delete(questionId);
  }
}

/** `keep` stores each comment as it comes, so a stop loses none. */
export function useCommentJob(questionId: string, keep: Keep): CommentJob {
  return {
    state: useJobStates((all) => all[questionId]),
    start: (orders) => void runJob(questionId, orders, keep),
    stop: () => running.get(questionId)?.abort(),
  };
}

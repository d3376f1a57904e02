import { type Remote, wrap } from 'comlink';

export interface PoolOptions {
  size: number;
  start(): Worker;
  /** A job that takes longer has hung, or its worker was killed: browsers do not report that. */
  timeoutMs: number;
  /** Idle workers give their memory back after this long. */
  idleMs: number;
}

interface Member<Api> {
  worker: Worker;
  api: Remote<Api>;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Runs one job at a time on each worker. A worker whose job fails, hangs or is aborted is replaced. */
export class WorkerPool<Api> {
  private idle: Member<Api>[] = [];
  private running = 0;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly options: PoolOptions) {}

  async run<Result>(job: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    await this.turn(signal);
    let member: Member<Api> | undefined;
    try {
      signal?.throwIfAborted();
      member = this.take();
      const result = await this.watch(member, job, signal);
      this.rest(member);
      return result;
    } catch (error) {
      member?.worker.terminate();
      throw error;
    } finally {
      this.passTurn();
    }
  }

  private turn(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    if (this.running < this.options.size) {
      this.running++;
      return Promise.resolve();
    }
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.waiting.delete(begin);
        reject(signal?.reason);
      };
      const begin = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      this.waiting.add(begin);
      signal?.addEventListener('abort', leave, { once: true });
    });
  }

  private passTurn(): void {
    const [next] = this.waiting;
    if (next) {
      this.waiting.delete(next);
      next();
    } else this.running--;
  }

  private take(): Member<Api> {
    const member = this.idle.pop();
    clearTimeout(member?.idleTimer);
    if (member) return member;
    const worker = this.options.start();
    return { worker, api: wrap<Api>(worker) };
  }

  private rest(member: Member<Api>): void {
    this.idle.push(member);
    member.idleTimer = setTimeout(() => {
      this.idle = this.idle.filter((other) => other !== member);
      member.worker.terminate();
    }, this.options.idleMs);
  }

  private watch<Result>(
    { worker, api }: Member<Api>,
    job: (api: Remote<Api>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const finished = new AbortController();
    return new Promise<Result>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The worker did not answer')), this.options.timeoutMs);
      const listening = { signal: finished.signal };
      finished.signal.addEventListener('abort', () => clearTimeout(timer));
      worker.addEventListener('error', () => reject(new Error('The worker crashed')), listening);
      signal?.addEventListener('abort', () => reject(signal.reason), listening);
      job(api).then(resolve, reject);
    }).finally(() => finished.abort());
  }
}

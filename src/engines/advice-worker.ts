import { type Remote, releaseProxy, wrap } from 'comlink';
import type { EssayAdviceApi } from '../domain/essays/workers';
import type { AdviceApi } from '../domain/written/workers';

type Api = AdviceApi & EssayAdviceApi;

interface Connection {
  api: Remote<Api>;
  /** Calls that wait for an answer, each as the way to fail it. */
  waiting: Set<(error: Error) => void>;
}

/** Apart from the workers that read, so that a refit never waits for a batch. It holds no model. */
let connection: Connection | undefined;

function connect(): Connection {
  const worker = new Worker(new URL('../../workers/language/advice/worker.ts', import.meta.url), {
    type: 'module',
  });
  const waiting: Connection['waiting'] = new Set();
  worker.addEventListener('error', () => {
    connection = undefined;
    for (const fail of waiting) fail(new Error('The worker crashed'));
  });
  return { api: wrap<Api>(worker), waiting };
}

export interface Opened<Adviser> {
  /** Fails if the worker crashes before it answers. */
  ask<Result>(call: (adviser: Remote<Adviser>) => Promise<Result>): Promise<Result>;
  close(): void;
}

/** Holds on to an adviser that lives in the worker. */
export async function openInWorker<Adviser>(
  open: (api: Remote<Api>) => Promise<Adviser>,
): Promise<Opened<Adviser>> {
  connection ??= connect();
  const { api, waiting } = connection;
  const watched = <Result>(call: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      call.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  const adviser = (await watched(open(api))) as unknown as Remote<Adviser>;
  let isOpen = true;
  return {
    ask: async (call) => watched(call(adviser)),
    close() {
      if (isOpen) adviser[releaseProxy]();
      isOpen = false;
    },
  };
}

import { type Remote, releaseProxy, wrap } from 'comlink';
import type { Advice, BestMethods, GivenMark, Reading, Suggestion } from '../domain/written/suggestion';
import type { Task } from '../domain/written/task';
import type { AdviceApi, AdviserApi } from '../domain/written/workers';

export interface Adviser {
  groups: number[][];
  advise(marks: GivenMark[]): Promise<Advice>;
  tryAnswer(reading: Reading, marks: GivenMark[]): Promise<Suggestion>;
  bestMethods(marks: GivenMark[]): Promise<BestMethods>;
  close(): void;
}

interface Connection {
  api: Remote<AdviceApi>;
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
  return { api: wrap<AdviceApi>(worker), waiting };
}

export async function openAdviser(task: Task, readings: Reading[]): Promise<Adviser> {
  connection ??= connect();
  const { api, waiting } = connection;
  const watched = <Result>(call: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      call.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  const adviser = (await watched(api.open(task, readings))) as unknown as Remote<AdviserApi>;
  let isOpen = true;
  return {
    groups: await watched(adviser.groups()),
    advise: async (marks) => watched(adviser.advise(marks)),
    tryAnswer: async (reading, marks) => watched(adviser.tryAnswer(reading, marks)),
    bestMethods: async (marks) => watched(adviser.bestMethods(marks)),
    close() {
      if (isOpen) adviser[releaseProxy]();
      isOpen = false;
    },
  };
}

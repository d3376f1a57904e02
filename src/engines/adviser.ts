import type { Advice, BestMethods, GivenMark, Reading, Suggestion } from '../domain/written/suggestion';
import type { Task } from '../domain/written/task';
import { openInWorker } from './advice-worker';

export interface Adviser {
  groups: number[][];
  advise(marks: GivenMark[]): Promise<Advice>;
  tryAnswer(reading: Reading, marks: GivenMark[]): Promise<Suggestion>;
  bestMethods(marks: GivenMark[]): Promise<BestMethods>;
  close(): void;
}

export async function openAdviser(task: Task, readings: Reading[]): Promise<Adviser> {
  const { ask, close } = await openInWorker((api) => api.open(task, readings));
  return {
    groups: await ask((adviser) => adviser.groups()),
    advise: (marks) => ask((adviser) => adviser.advise(marks)),
    tryAnswer: (reading, marks) => ask((adviser) => adviser.tryAnswer(reading, marks)),
    bestMethods: (marks) => ask((adviser) => adviser.bestMethods(marks)),
    close,
  };
}

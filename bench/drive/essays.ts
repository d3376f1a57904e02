// Runs in the browser: marks the essays on one prompt, as the marking screen would.
import type { EssayMark, EssaySuggestion } from '../../src/domain/essays/advice';
import type { EssayReading } from '../../src/domain/essays/reading';
import type { EssayTask } from '../../src/domain/essays/task';
import { type EssayAdviser, openEssayAdviser, readEssays, warmUpEssays } from '../../src/engines/essays';
import { driversMemory } from './memory';

export interface EssayClass {
  task: EssayTask;
  /** Each is read beside its own prompt. */
  essays: { prompt: string; text: string }[];
  marks: EssayMark[];
}

export { warmUpEssays };

async function readingsOf({ task, essays }: Omit<EssayClass, 'marks'>): Promise<EssayReading[]> {
  const readings: EssayReading[] = [];
  for (const prompt of new Set(essays.map((essay) => essay.prompt))) {
    const places = [...essays.keys()].filter((place) => essays[place].prompt === prompt);
    const texts = places.map((place) => essays[place].text);
    const read = await readEssays({ ...task, prompt }, texts, {
      memory: driversMemory(),
      onProgress: (done, total) => done % 250 === 0 && console.info(`${done} of ${total}`),
    });
    for (const [at, place] of places.entries()) readings[place] = read[at];
  }
  return readings;
}

async function withAdviser<Result>(
  task: EssayTask,
  readings: EssayReading[],
  work: (adviser: EssayAdviser) => Promise<Result>,
) {
  const adviser = await openEssayAdviser(task, readings);
  return work(adviser).finally(() => adviser.close());
}

export async function markEssays(
  asked: EssayClass,
): Promise<{ suggestions: (EssaySuggestion | null)[]; ms: number }> {
  const start = performance.now();
  const { suggestions } = await withAdviser(asked.task, await readingsOf(asked), (adviser) =>
    adviser.advise(asked.marks),
  );
  return { suggestions, ms: performance.now() - start };
}

/** In each class the teacher gives the marks that the app asks for. Gives the suggestions for the other essays. */
export async function teachEssays(
  asked: Omit<EssayClass, 'marks'> & { classes: number[][]; truth: number[] },
) {
  const readings = await readingsOf(asked);
  const results: { truth: number; mark: number; sure: boolean }[] = [];
  for (const pupils of asked.classes) {
    const truth = pupils.map((pupil) => asked.truth[pupil]);
    await withAdviser(
      asked.task,
      pupils.map((pupil) => readings[pupil]),
      async ({ advise }) => {
        const { toMark } = await advise([]);
        const { suggestions } = await advise(toMark.map((essay) => ({ essay, points: truth[essay] })));
        for (const [essay, suggestion] of suggestions.entries())
          if (suggestion && !toMark.includes(essay))
            results.push({ truth: truth[essay], mark: suggestion.mark, sure: suggestion.sure });
      },
    );
  }
  return results;
}

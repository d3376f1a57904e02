// For tests and benchmarks.
import { DEFAULT_METHODS, type Methods } from '../../src/domain/written/methods';
import type { Task } from '../../src/domain/written/task';

export function exampleTask(
  text: string,
  modelAnswers: string[],
  { methods, ...rest }: Partial<Omit<Task, 'methods'>> & { methods?: Partial<Methods> } = {},
): Task {
  const points = rest.points ?? 1;
  return {
    text,
    context: '',
    points,
    step: 1,
    modelAnswers: modelAnswers.map((answer) => ({ text: answer, points })),
    keyIdeas: [],
    keywords: [],
    methods: { ...DEFAULT_METHODS, ...methods },
    ...rest,
  };
}

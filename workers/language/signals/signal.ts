import type { Findings } from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';

/** Depends on the task and the answer alone, so that an answer reads the same in any batch. */
export type AnswerReader = (answer: string) => Findings | Promise<Findings>;

/** Does once what a question needs done once. Null where it has nothing to say about this question. */
export type Signal = (task: Task) => AnswerReader | null | Promise<AnswerReader | null>;

import { taskTexts } from '../../text/task-words';
import type { Signal } from '../signal';
import type { Checker } from './checker';
import { errorsIn, knownWords } from './errors';

/** Each error past those allowed takes this share of what is left. */
const COST_OF_AN_ERROR = 0.25;

/** Null unless the teacher gave grammar a weight and the checker is installed. */
export function grammarSignal(checker: () => Promise<Checker | null>): Signal {
  return async (task) => {
    const check = task.methods.weights.grammar > 0 && (await checker());
    if (!check) return null;
    const known = knownWords(taskTexts(task));
    return async (answer) => {
      const errors = await errorsIn(answer, check, known);
      const excess = Math.max(0, errors.length - task.methods.allowedErrors);
      return { features: { grammar: (1 - COST_OF_AN_ERROR) ** excess }, evidence: { errors } };
    };
  };
}

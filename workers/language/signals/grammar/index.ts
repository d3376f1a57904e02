import { taskTexts } from '../../text/task-words';
import { wordsOf } from '../../text/words';
import type { Signal } from '../signal';
import { type Checker, loadChecker } from './checker';
import { errorsIn } from './errors';

/** Each error past those allowed takes this share of what is left. */
const COST_OF_AN_ERROR = 0.25;

/** Null unless the teacher gave grammar a weight and `loadWasm` finds the checker installed. */
export function grammarSignal(loadWasm: () => Promise<Uint8Array | null>): Signal {
  let checker: Checker | undefined;
  return async (task) => {
    if (task.methods.weights.grammar <= 0) return null;
    const wasm = checker ? null : await loadWasm();
    if (wasm) checker = await loadChecker(wasm);
    const check = checker;
    if (!check) return null;
    const known = new Set(
      taskTexts(task)
        .flatMap(wordsOf)
        .flatMap(({ text }) => [text, `${text}s`]),
    );
    return async (answer) => {
      const errors = await errorsIn(answer, check, known);
      const excess = Math.max(0, errors.length - task.methods.allowedErrors);
      return { features: { grammar: (1 - COST_OF_AN_ERROR) ** excess }, evidence: { errors } };
    };
  };
}

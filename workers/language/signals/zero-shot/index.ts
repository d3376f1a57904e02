import type { Task } from '../../../../src/domain/written/task';
import { installedVersion } from '../../../runtime/packs';
import { markingPrompt } from '../../feedback/answer-brief';
import { feedbackModel } from '../../feedback/model';
import type { Signal } from '../signal';

/** The feedback pack's version, if its model is to mark. It earns no weight in the fusion, so only when chosen. */
export async function zeroShotVersion({ methods }: Task): Promise<string | null> {
  const isChosen = methods.mode === 'by-hand' && methods.similarity === 'zero-shot';
  return isChosen ? installedVersion('feedback') : null;
}

export const zeroShotSignal: Signal = async (task) => {
  if (!(await zeroShotVersion(task))) return null;
  const model = await feedbackModel();
  return async (answer) => {
    const logOdds = await model.logOdds(markingPrompt(task, answer), 'yes', 'no');
    return { features: { 'zero-shot': 1 / (1 + Math.exp(-logOdds)) } };
  };
};

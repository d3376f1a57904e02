import { partAnswers } from '../../../../src/domain/written/task';
import { isNegation } from '../../text/negation';
import { taskWords } from '../../text/task-words';
import { wordsOf } from '../../text/words';
import { profileOf, tfIdf } from '../lexical/measures';
import type { Signal } from '../signal';

const CLOSE = 0.7;

/** Says what share an answer earns if its words are nearest to a model answer worth part marks. */
export const partMarksSignal: Signal = (task) => {
  if (partAnswers(task).length === 0) return null;
  const { read } = taskWords(task);
  const models = task.modelAnswers.map(({ text, points }) => {
    const words = wordsOf(text);
    return { points, profile: profileOf(words), denies: words.some(isNegation) };
  });

  return (answer) => {
    const words = read(answer);
    const profile = profileOf(words);
    const [nearest] = models
      .filter(({ denies }) => denies === words.some(isNegation))
      .map(({ points, profile: model }) => ({ points, likeness: tfIdf(profile, model) }))
      .sort((a, b) => b.likeness - a.likeness);
    const features: Record<string, number> = {};
    if (nearest?.likeness >= CLOSE && nearest.points < task.points)
      features['part.words'] = nearest.points / task.points;
    return { features };
  };
};

import { SUMMARIES } from '../../../../src/domain/written/methods';
import { fullAnswers } from '../../../../src/domain/written/task';
import { sentencesOf } from '../../text/sentences';
import { taskWords } from '../../text/task-words';
import { wordsOf } from '../../text/words';
import { highestOfEach, measureAll, profileOf } from '../lexical/measures';
import type { Signal } from '../signal';
import { bestSentences } from './summarise';

export { summarise } from './summarise';

const METHODS = SUMMARIES.filter((method) => method !== 'none');
const SHORTEST_SUMMARY = 30;
/** A summary may be this many times as long as the model answer. */
const ROOM = 1.5;

export const summarySignal: Signal = (task) => {
  const models = fullAnswers(task)
    .map(wordsOf)
    .map((words) => ({
      words,
      profile: profileOf(words),
      maxWords: Math.max(SHORTEST_SUMMARY, Math.ceil(ROOM * words.length)),
    }));
  if (models.length === 0) return null;
  const { read } = taskWords(task);

  return (answer) => {
    const words = read(answer);
    const whole = profileOf(words);
    const sentences = sentencesOf(answer, words);
    const comparisons = models.flatMap((model) =>
      METHODS.map((method) => {
        const summary =
          words.length <= model.maxWords
            ? whole
            : profileOf(
                bestSentences(sentences, model.words, method, model.maxWords).flatMap((kept) => kept.words),
              );
        return measureAll(`summary.${method}`, summary, model.profile);
      }),
    );
    return { features: highestOfEach(comparisons) };
  };
};

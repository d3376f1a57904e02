import { fullAnswers } from '../../../../src/domain/written/task';
import { distinct, pairsOf, share } from '../../text/counts';
import { isNegation } from '../../text/negation';
import { taskWords } from '../../text/task-words';
import { rarity } from '../../text/vocabulary';
import { contentWords, stemsOf, type Word, wordsOf } from '../../text/words';
import type { Signal } from '../signal';
import { highestOfEach, measureAll, profileOf } from './measures';

/** The number of distinct content words at which `lexical.words` is a half. */
const MIDDLING_LENGTH = 10;

function describe(words: Word[]) {
  const content = contentWords(words);
  return {
    profile: profileOf(words),
    terms: distinct(content, (word) => word.stem),
    pairs: new Set(pairsOf(stemsOf(content))),
    denies: words.some(isNegation),
  };
}

type Description = ReturnType<typeof describe>;

export const lexicalSignal: Signal = (task) => {
  const { read, isInQuestion } = taskWords(task);
  const models = fullAnswers(task).map((text) => describe(wordsOf(text)));

  function compare(answer: Description, model: Description): Record<string, number> {
    const fresh = model.terms.filter((word) => !isInQuestion(word));
    const isInAnswer = (word: Word) => answer.profile.stems.has(word.stem);
    const recall = share(fresh.length > 0 ? fresh : model.terms, isInAnswer, rarity);
    return {
      ...measureAll('lexical', answer.profile, model.profile),
      'lexical.recall': recall,
      'lexical.precision': share(answer.terms, (word) => model.profile.stems.has(word.stem), rarity),
      'lexical.bigrams':
        model.pairs.size > 0 ? share([...model.pairs], (pair) => answer.pairs.has(pair)) : recall,
      'lexical.length': Math.min(1, answer.terms.length / Math.max(1, model.terms.length)),
    };
  }

  return (text) => {
    const answer = describe(read(text));
    const comparisons = models.map((model) => compare(answer, model));
    const features = highestOfEach(comparisons);
    const nearest =
      models[comparisons.findIndex((one) => one['lexical.tf-idf'] === features['lexical.tf-idf'])];
    if (nearest) features['lexical.negation'] = Number(nearest.denies === answer.denies);
    features['lexical.words'] = answer.terms.length / (answer.terms.length + MIDDLING_LENGTH);
    features['lexical.fresh'] = share(answer.terms, (word) => !isInQuestion(word));
    return { features };
  };
};

import { fullAnswers } from '../../../src/domain/written/task';
import { pairsOf, share } from '../text/counts';
import { languageOf } from '../text/languages';
import { isNegation } from '../text/negation';
import { splitAtGaps } from '../text/sentences';
import { answerTexts, taskTexts } from '../text/task-words';
import { stemsOf, type Word, wordsOf } from '../text/words';
import { type Answer, isProse, type Rule } from './rule';

const ASKS_FOR_LIST =
  /\b(list|name (the|all|some)|(name|give|state|identify|write|what are)( \w+){0,2} (two|three|four|five|six|seven|eight|\d+))\b/i;
const ITEM_GAP = /[,;/\n|]/;
const LONGEST_ITEM = 2;

const isRepetition = (words: Word[]): boolean => {
  const stems = stemsOf(words.filter(isProse));
  const pairs = pairsOf(stems);
  return stems.length >= 3 && share(words, isProse) > 0.7 && new Set(pairs).size <= 0.5 * pairs.length;
};

/** The number of items, where the text is a list of short ones. */
function itemCount({ text, words }: Answer): number {
  const items = splitAtGaps(
    text,
    words.filter((word) => !/^(or|and|maybe)$/.test(word.text)),
    new RegExp(`${ITEM_GAP.source}|\\b(or|and)\\b`),
  );
  return share(items, (item) => item.length <= LONGEST_ITEM) >= 0.75 ? items.length : 1;
}

/** Words thrown at the question in the hope that some match. */
export const keywordHeap: Rule = (task) => {
  const models = fullAnswers(task).map((text) => ({ text, words: wordsOf(text) }));
  const own = taskTexts(task).map(wordsOf);
  const language = languageOf(own.flat());
  const isGlue = (word: Word) => language(word.text) || isNegation(word);
  const topic = new Set(stemsOf(own.flat()));
  const expected = new Set(stemsOf(answerTexts(task).flatMap(wordsOf)));
  const knownPairs = new Set(own.flatMap((words) => pairsOf(stemsOf(words))));
  const inKnownOrder = (words: Word[]) => share(pairsOf(stemsOf(words)), (pair) => knownPairs.has(pair));

  const modelItems = Math.max(1, task.keyIdeas.length, ...models.map(itemCount));
  const longestModel = Math.max(0, ...models.map(({ words }) => words.length));
  const wantsList = ASKS_FOR_LIST.test(task.text) || models.some((model) => itemCount(model) > 1);
  const hasGlue = own.some((words) => words.some(isGlue));
  const wantsSentence = !wantsList && models.some(({ words }) => words.length >= 5 && words.some(isGlue));

  function isShotgun(answer: Answer): boolean {
    const items = itemCount(answer);
    if (models.length === 0 || items < 3) return false;
    const alternatives = answer.words.filter((word) => word.text === 'or').length;
    if (wantsList) return items >= 2 * Math.max(3, modelItems, models.length);
    return (
      alternatives >= 2 ||
      (items >= modelItems + 3 && share(answer.words, (word) => word.text.length > 1) > 0.5)
    );
  }

  function isBareList({ words }: Answer): boolean {
    if (!hasGlue || share(words, isGlue) > 0.1 || share(words, isProse) < 0.7) return false;
    if (wantsList) return models.length > 0 && words.length >= 3 * longestModel + 3;
    if (inKnownOrder(words) > 0.7) return false;
    if (!wantsSentence) return words.length >= (models.length > 0 ? longestModel + 3 : 6);
    const onTopic = share(words, (word) => topic.has(word.stem));
    return (
      words.length >= 7 ||
      (words.length >= 4 && onTopic >= 0.75) ||
      (words.length === 3 && onTopic === 1 && inKnownOrder(words) === 0)
    );
  }

  const isShuffle = ({ words }: Answer): boolean =>
    wantsSentence &&
    words.length >= 5 &&
    share(words, (word) => expected.has(word.stem)) >= 0.95 &&
    inKnownOrder(words) <= 0.4;

  return (answer) =>
    isRepetition(answer.words) || isShotgun(answer) || isBareList(answer) || isShuffle(answer);
};

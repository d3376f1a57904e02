import { fullAnswers } from '../../../src/domain/written/task';
import { pairsOf, share, tally } from '../text/counts';
import { languageOf } from '../text/languages';
import { splitAtGaps } from '../text/sentences';
import { taskTexts } from '../text/task-words';
import { stemsOf, type Word, wordsOf } from '../text/words';
import { type Answer, isProse, plainText, type Rule } from './rule';

const ASKS_FOR_LIST =
  /\b(list|name (the|all|some)|(name|give|state|identify|write|what are)( \w+){0,2} (two|three|four|five|six|seven|eight|\d+))\b/i;
const ASKS_FOR_REASONS = /\b(explain|why|how|describe|reasons?|differences?)\b/i;
const JOINER = /^(or|and|maybe|the|an)$/;
const ITEM_GAP = /[,;/\n|]|\b(or|and)\b/i;
const LONGEST_ITEM = 2;
/** Neighbours that English does not have. */
const BROKEN_ORDER =
  /\b(the|an|their)( (the|an?|of|to|is|are|was|and|or|in|on|by|for|with|from|it|that|because|so|has|have|will)\b|$)|\b(of|into|from|with) (of|is|are|was|to|will|has)\b|\b(and|of|because)$|^of\b/;

function isRepetition(words: Word[]): boolean {
  const stems = stemsOf(words.filter(isProse));
  if (stems.length < 3 || share(words, isProse) < 0.8) return false;
  const pairs = pairsOf(stems);
  const commonest = Math.max(...tally(stems, (stem) => stem).values());
  return (commonest >= 3 && commonest > stems.length / 2) || new Set(pairs).size <= 0.35 * pairs.length;
}

/** The number of items where the text is a list of short ones, and otherwise 1. */
function itemCount({ text, words }: Answer): number {
  const items = splitAtGaps(
    text,
    words.filter((word) => !JOINER.test(word.text)),
    ITEM_GAP,
  );
  const inShortItems = share(
    items,
    (item) => item.length <= LONGEST_ITEM,
    (item) => item.length,
  );
  return inShortItems >= 0.7 ? items.length : 1;
}

const alternativesIn = (words: Word[]): number => words.filter((word) => word.text === 'or').length;

/** Words thrown at the question in the hope that some match. */
export const keywordHeap: Rule = (task) => {
  const models = fullAnswers(task).map((text) => ({ text, words: wordsOf(text) }));
  const modelStems = models.map(({ words }) => new Set(stemsOf(words)));
  const own = taskTexts(task).map(wordsOf);
  const language = languageOf(own.flat());
  const isGlue = (word: Word) => language(word.text);
  const topic = new Set(stemsOf(own.flat()));
  const knownPairs = new Set(own.flatMap((words) => pairsOf(stemsOf(words))));
  const inKnownOrder = (words: Word[]) => share(pairsOf(stemsOf(words)), (pair) => knownPairs.has(pair));

  const modelItems = Math.max(1, task.keyIdeas.length, ...models.map(itemCount));
  const modelAlternatives = Math.max(0, ...models.map(({ words }) => alternativesIn(words)));
  const longestModel = Math.max(0, ...models.map(({ words }) => words.length));
  const wantsList =
    (ASKS_FOR_LIST.test(task.text) && !ASKS_FOR_REASONS.test(task.text)) ||
    models.some((model) => itemCount(model) > 1);
  const hasGlue = own.some((words) => words.some(isGlue));
  const wantsSentence = !wantsList && models.some(({ words }) => words.length >= 4 && words.some(isGlue));

  function isShotgun(answer: Answer): boolean {
    const { words } = answer;
    if (models.length === 0) return false;
    const alternatives = alternativesIn(words);
    if (alternatives >= modelAlternatives + 2 && words.length <= 5 * alternatives) return true;
    if (/[=+×*^]/.test(answer.text) && share(words, isProse) < 0.5) return false;
    if (longestModel > 3 && share(words, isProse) < 0.7) return false;
    // Numbers alone are a list even without commas, but a date or a fraction is one item.
    const items = words.some(isProse)
      ? itemCount(answer)
      : answer.text.split(/,?\s+|;/).filter((part) => /\d/.test(part)).length;
    if (wantsList) return items >= 2 * Math.max(3, modelItems, models.length);
    return (
      items >=
      modelItems + (longestModel <= LONGEST_ITEM && models.length === 1 && words.some(isProse) ? 2 : 3)
    );
  }

  function isBareList({ words }: Answer): boolean {
    // Hardly a sentence does without the shortest words: "the", "is", "of", "it".
    const hasShortGlue = share(words, (word) => isGlue(word) && word.text.length <= 3) > 0.1;
    if (!hasGlue || hasShortGlue || share(words, isProse) < 0.6 || inKnownOrder(words) > 0.8) return false;
    const onTopic = share(words, (word) => topic.has(word.stem));
    if (share(words, isGlue) > 0.1) return wantsSentence && words.length >= 5 && onTopic >= 0.9;
    if (wantsList) return models.length > 0 && words.length >= 2 * longestModel + 3;
    if (!wantsSentence) return words.length >= (models.length > 0 ? longestModel + 3 : 6);
    if (words.length === 3) return onTopic === 1 && inKnownOrder(words) <= 0.5;
    return words.length >= 7 || (words.length >= 4 && onTopic >= 0.7);
  }

  function isShuffle({ words }: Answer): boolean {
    if (!wantsSentence || words.length < 4) return false;
    const order = inKnownOrder(words);
    if (
      order <= 0.6 &&
      share(words, (word) => topic.has(word.stem)) >= 0.9 &&
      BROKEN_ORDER.test(plainText(words))
    )
      return true;
    const written = new Set(stemsOf(words));
    return (
      order <= 0.5 &&
      modelStems.some(
        (stems) =>
          share(words, (word) => stems.has(word.stem)) >= 0.9 &&
          share([...stems], (stem) => written.has(stem)) >= 0.8,
      )
    );
  }

  return (answer) =>
    isRepetition(answer.words) || isShotgun(answer) || isBareList(answer) || isShuffle(answer);
};

import { pairsOf, share } from '../text/counts';
import { sentencesOf } from '../text/sentences';
import { answerTexts } from '../text/task-words';
import { contentWords, stemsOf, wordsOf } from '../text/words';
import { type Answer, plainText, type Rule } from './rule';

const MOSTLY = 0.75;
const SHORTEST_SENTENCE = 4;
const LABEL = /^(q|question|a|ans|answer)$/;

/** The question, or a sentence of it, in its own order and with nothing added. */
export const copiedQuestion: Rule = (task) => {
  const asked = wordsOf(task.text);
  const stems = new Set(stemsOf(asked));
  const pairs = new Set(pairsOf(stemsOf(asked)));
  const parts = [asked, ...sentencesOf(task.text, asked).map(({ words }) => words)]
    .filter((words) => words.length >= SHORTEST_SENTENCE)
    .map((words) => pairsOf(stemsOf(words)));

  function isNearCopy({ words }: Answer): boolean {
    const own = pairsOf(stemsOf(words));
    const written = new Set(own);
    return (
      contentWords(words).every((word) => stems.has(word.stem) || LABEL.test(word.text)) &&
      share(own, (pair) => pairs.has(pair)) >= MOSTLY &&
      parts.some((part) => share(part, (pair) => written.has(pair)) >= MOSTLY)
    );
  }

  // As in "Correct this sentence: …", where the right answer is nearly the question.
  const copyingIsAsked = answerTexts(task).some((text) => isNearCopy({ text, words: wordsOf(text) }));
  const question = plainText(asked);
  return (answer) => plainText(answer.words) === question || (!copyingIsAsked && isNearCopy(answer));
};

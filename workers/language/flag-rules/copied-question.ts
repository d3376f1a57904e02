import { pairsOf, share } from '../text/counts';
import { sentencesOf } from '../text/sentences';
import { answerTexts, taskWords } from '../text/task-words';
import { contentWords, stemsOf, type Word, wordsOf } from '../text/words';
import { plainText, type Rule } from './rule';

const MOSTLY = 0.75;
const SHORTEST_SENTENCE = 4;
const ASKING = /^(what|why|how|which|who|where|explain|describe)$/;
const LABEL = /^(q\d*|question|ans|answer)$/;

/** The question, or a sentence of it, in its own order and with nothing added. */
export const copiedQuestion: Rule = (task) => {
  const asked = wordsOf(task.text);
  const stems = new Set(stemsOf(asked));
  // The last word is followed by the first where the question is copied twice.
  const pairs = new Set(pairsOf(stemsOf([...asked, ...asked.slice(0, 1)])));
  const sentences = sentencesOf(task.text, asked).filter(({ words }) => words.length >= SHORTEST_SENTENCE);
  const parts = [asked, ...sentences.map(({ words }) => words)].map((words) => pairsOf(stemsOf(words)));

  function isNearCopy(words: Word[]): boolean {
    const own = pairsOf(stemsOf(words.filter((word) => stems.has(word.stem) || !LABEL.test(word.text))));
    const written = new Set(own);
    const content = contentWords(words);
    if (!content.every((word) => stems.has(word.stem) || LABEL.test(word.text))) return false;
    // Still a question, though its little words were dropped.
    if (ASKING.test(words[0]?.text ?? '') && content.length >= 3) return true;
    return (
      share(own, (pair) => pairs.has(pair)) >= MOSTLY &&
      parts.some((part) => share(part, (pair) => written.has(pair)) >= MOSTLY)
    );
  }

  // As in "Correct this sentence: …", where the right answer is nearly the question.
  const copyingIsAsked = answerTexts(task).map(wordsOf).some(isNearCopy);
  const question = plainText(asked);
  const { read } = taskWords(task);
  return ({ text, words }) => plainText(words) === question || (!copyingIsAsked && isNearCopy(read(text)));
};

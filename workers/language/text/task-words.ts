import type { Task } from '../../../src/domain/written/task';
import { share } from './counts';
import { ENGLISH, languageOf } from './languages';
import { speller } from './misspelling';
import { isEnglishWord, rarity } from './vocabulary';
import { stemsOf, type Word, wordsOf } from './words';

/** What a word counts for when the question gives it away. */
const GIVEN_AWAY = 0.4;

/** The words of a task, as the signals use them. */
export interface TaskWords {
  /** An answer's words, with misspellings of the task's own words put right. */
  read(answer: string): Word[];
  isInQuestion(word: Word): boolean;
  /** Up to 1: less for a word that the question gives away. */
  novelty(word: Word): number;
  /** Up to 1: novelty and rarity together. */
  weight(word: Word): number;
}

/** What the teacher wrote about the answer. */
export const answerTexts = ({ modelAnswers, keyIdeas, keywords }: Task): string[] => [
  ...[...modelAnswers, ...keyIdeas].map(({ text }) => text),
  ...keywords,
];

export const taskTexts = (task: Task): string[] => [...answerTexts(task), task.text, task.context];

/** A question with no words to tell by, such as "H2O?", counts as English. */
export function isInEnglish(task: Task): boolean {
  const words = taskTexts(task)
    .flatMap(wordsOf)
    .filter(({ text }) => /^[\p{L}\p{M}]{2,}$/u.test(text));
  const unknown = share(words, ({ text }) => !isEnglishWord(text));
  return unknown <= (languageOf(words) === ENGLISH ? 0.6 : 0.25);
}

export function taskWords(task: Task): TaskWords {
  const asked = wordsOf(task.text);
  const askedStems = new Set(stemsOf(asked));
  const inContext = new Set(stemsOf(wordsOf(task.context)));
  const spell = speller([...answerTexts(task).flatMap(wordsOf), ...asked]);
  const isInQuestion = (word: Word) => askedStems.has(word.stem);
  const novelty = (word: Word) => (isInQuestion(word) ? GIVEN_AWAY : 1);
  return {
    read: (answer) => wordsOf(answer).map((word) => (inContext.has(word.stem) ? word : spell(word))),
    isInQuestion,
    novelty,
    weight: (word) => novelty(word) * rarity(word),
  };
}

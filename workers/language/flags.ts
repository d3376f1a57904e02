import type { Flag } from '../../src/domain/written/suggestion';
import type { Task } from '../../src/domain/written/task';
import { copiedQuestion } from './flag-rules/copied-question';
import { gibberish } from './flag-rules/gibberish';
import { keywordHeap } from './flag-rules/keyword-heap';
import { noAttempt } from './flag-rules/no-attempt';
import { otherLanguage } from './flag-rules/other-language';
import { plea } from './flag-rules/plea';
import { plainText, type Rule } from './flag-rules/rule';
import { wordsOf } from './text/words';

const MOST_WORDS = 1000;

/** The first that holds is the answer's flag. */
const RULES: [Flag, Rule][] = [
  ['plea', plea],
  ['no-attempt', noAttempt],
  ['copied-question', copiedQuestion],
  ['other-language', otherLanguage],
  ['gibberish', gibberish],
  ['keyword-heap', keywordHeap],
];

function flagWithoutWords(text: string): Flag | undefined {
  if (/[?¿？🤷]/u.test(text) && text.length <= 10) return 'no-attempt';
  if (/^[\s\p{Cf}\p{Cc}\p{Pd}_.,…'"/]*$/u.test(text)) return 'blank';
  // A sign such as "<" or "%" can be an answer.
  return text.length > 3 || /\p{Emoji_Presentation}/u.test(text) ? 'gibberish' : undefined;
}

/** Says why an answer to this question should not be taken at face value, if there is a reason. */
export function flagger(task: Task): (answer: string) => Flag | undefined {
  const credited = [...task.modelAnswers, ...task.keyIdeas].map(({ text }) => text.trim());
  const creditedWords = new Set(credited.map((text) => plainText(wordsOf(text))));
  const tests = RULES.map(([flag, rule]) => ({ flag, holds: rule(task) }));
  return (answer) => {
    const text = answer.trim();
    if (credited.includes(text)) return undefined;
    const words = wordsOf(text);
    if (words.length === 0) return flagWithoutWords(text);
    if (creditedWords.has(plainText(words))) return undefined;
    if (words.length > MOST_WORDS) return 'too-long';
    return tests.find(({ holds }) => holds({ text, words }))?.flag;
  };
}

import { answerTexts } from '../text/task-words';
import { isStopWord, stemsOf, wordsOf } from '../text/words';
import { plainText, type Rule } from './rule';

const NOT =
  '(?:dont|do not|didnt|did not|cant|can not|cannot|couldnt|could not|havent|have not|never|dnt|don t)';
const GIVING_UP = new RegExp(
  `\\b(?:${[
    `${NOT} (?:really |even |quite )?(?:know|kno|knw|now|no|remember|recall|understand|get it|get this|care|study|studied|revise|revised|learn|learnt|learned|answer|think of|do this|have (?:a|any) (?:clue|idea))`,
    'i ?dk|idek|idc|i?dunno|i?dontknow|i?donno|no (?:idea|clue|answer|comment|response)|not (?:a clue|sure|answered|attempted|taught)|unsure',
    'forgot|forgotten|i forget|give up|beats me|who knows|who cares|too (?:hard|difficult)|(?:ran )?out of time|was (?:absent|away|sick)|im (?:lost|confused|stuck)',
    'no se|no lo se|je ne sais pas|je sais pas|nao sei|sijui|tidak tahu|keine ahnung',
  ].join('|')})\\b`,
  'g',
);
const ALONE = /^(pass|skip|skipped|blank|help|dk|n a)$/;
const PADDING = new Set(
  'sorry really honestly totally absolutely completely actually sir miss madam maam teacher answer question one topic lesson day anything yet um umm hmm lol please honest tbh say write put means mean not no ok oh'.split(
    ' ',
  ),
);

/** Gives up and offers nothing else. "Not sure, maybe friction" is an attempt. */
export const noAttempt: Rule = (task) => {
  const asked = new Set(stemsOf(wordsOf(task.text)));
  const expected = answerTexts(task)
    .map((text) => plainText(wordsOf(text)))
    .join(' ');
  return ({ words }) => {
    const plain = plainText(words);
    if (` ${expected} `.includes(` ${plain} `)) return false;
    const rest = plain.replace(GIVING_UP, '');
    if (rest === plain) return ALONE.test(plain);
    // "He forgot" and "they did not know" tell of someone else.
    if (/\b(he|she|they)\b/.test(rest) && !/\b(i|im)\b/.test(rest)) return false;
    return wordsOf(rest).every(({ text, stem }) => isStopWord(text) || PADDING.has(text) || asked.has(stem));
  };
};

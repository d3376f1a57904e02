import { answerTexts } from '../text/task-words';
import { isStopWord, stemsOf, wordsOf } from '../text/words';
import { plainText, type Rule } from './rule';

const NOT = '(?:dont|do not|dnt|don t|cant|can not|cannot)';
const DID_NOT = '(?:didnt|did not|couldnt|could not|havent|have not|never)';
const KNOW =
  '(?:really |even |quite )?(?:know|kno|knw|now|no|remember|recall|understand|get it|have (?:a|any) (?:clue|idea))';
const GIVING_UP = new RegExp(
  `\\b(?:${[
    `${NOT} ${KNOW}`,
    'i ?dk|idek|idc|i?dunno|i?dontknow|i?donno|no (?:idea|clue|answer|comment)|not (?:a clue|sure|answered|attempted)',
    'beats me|who knows|who cares|im (?:lost|confused|stuck|unsure)|too (?:hard|difficult) for me',
    // Without "I", these could answer a question about a story.
    `(?:i|ive|we) (?:have )?(?:${NOT}|${DID_NOT}) (?:${KNOW}|get|care|study|studied|revised?|learnt?|learned|answer|(?:do|did) this)`,
    '(?:i|ive) (?:have )?(?:forgot|forgotten|forget|give up|ran out of time|was (?:absent|away|sick)|(?:wasnt|was not) (?:here|there|in class|listening))',
    'no se|no lo se|je ne sais pas|je sais pas|nao sei|sijui|tidak tahu|keine ahnung',
  ].join('|')})\\b`,
  'g',
);
const ALONE = /^(pass|skip|skipped|blank|dk|n a|forgot|unsure)$/;
const PADDING = new Set(
  'sorry really honestly totally absolutely completely actually sir miss madam maam teacher answer question topic lesson day anything yet um umm hmm lol mate whatsoever class please honest tbh say write put means mean ok oh'.split(
    ' ',
  ),
);
const QUOTES_THE_QUESTION = /\b(why|how|what|which|who|where|when|about)\b/;

/** Gives up and offers nothing else. "Not sure, maybe friction" is an attempt, and so is "iron, not sure". */
export const noAttempt: Rule = (task) => {
  const asked = new Set(stemsOf(wordsOf(task.text)));
  const expected = answerTexts(task).map((text) => plainText(wordsOf(text)));
  const isExpected = expected.some((text) => text.split(' ').length <= 6 && text.search(GIVING_UP) >= 0);
  return ({ words }) => {
    const plain = plainText(words);
    if (isExpected || expected.some((text) => ` ${text} `.includes(` ${plain} `))) return false;
    const rest = plain.replace(GIVING_UP, '');
    if (rest === plain) return ALONE.test(plain);
    if (/\b(he|she|they)\b/.test(rest) && !/\b(i|im)\b/.test(plain)) return false;
    const mayQuote = QUOTES_THE_QUESTION.test(rest);
    return wordsOf(rest.replace(/\b(this|that) one\b/, '')).every(
      ({ text, stem }) => isStopWord(text) || PADDING.has(text) || (mayQuote && asked.has(stem)),
    );
  };
};

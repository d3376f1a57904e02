// The short answers' rules, applied to each part of an essay. The scorer reads only English, whatever the prompt is in.
import { DEFAULT_METHODS } from '../../../../src/domain/written/methods';
import type { Task } from '../../../../src/domain/written/task';
import { gibberish as gibberishAnswer } from '../../flag-rules/gibberish';
import { otherLanguage as foreignAnswer } from '../../flag-rules/other-language';
import type { Rule } from '../../flag-rules/rule';
import { share } from '../../text/counts';
import { isEnglishWord } from '../../text/vocabulary';
import { wordsOf } from '../../text/words';
import { partsOf, spanOf } from '../passages';
import { type EssayRule, ifAtLeast } from './rule';

const PART_WORDS = 25;
const UNKNOWN_SHARE = 0.3;
const FAULTY_SHARE = 0.25;
const ASKED_IN_ENGLISH: Task = {
  text: 'What do you think of it?',
  context: '',
  points: 1,
  step: 1,
  modelAnswers: [],
  keyIdeas: [],
  keywords: [],
  methods: DEFAULT_METHODS,
};

function inParts(rule: Rule): EssayRule {
  return () => {
    const holds = rule(ASKED_IN_ENGLISH);
    return (prose) => {
      const faulty = partsOf(prose.words, PART_WORDS).filter((part) => {
        const unknown = share(part, ({ text }) => !/\d/.test(text) && !isEnglishWord(text));
        const { start, end } = spanOf(part);
        const text = prose.text.slice(start, end);
        return unknown >= UNKNOWN_SHARE && holds({ text, words: wordsOf(text) });
      });
      return ifAtLeast(FAULTY_SHARE, faulty, prose);
    };
  };
}

export const otherLanguage = inParts(foreignAnswer);
export const gibberish = inParts(gibberishAnswer);

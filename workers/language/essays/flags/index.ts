import type { EssayFlag } from '../../../../src/domain/essays/reading';
import type { Span } from '../../../../src/domain/written/suggestion';
import { spanOf } from '../passages';
import type { Prose } from '../prose';
import type { Subject } from '../topic';
import { copiedPrompt, repeated } from './copying';
import { gibberish, otherLanguage } from './not-english';
import { padding } from './padding';
import { plea } from './plea';
import type { EssayRule } from './rule';
import { shuffledSentences } from './sentence-order';
import { shuffledWords } from './word-order';

const FEWEST_WORDS = 10;

const tooShort: EssayRule =
  () =>
  ({ words }) =>
    words.length < FEWEST_WORDS ? [words] : [];

/** The first that holds is the essay's flag. */
const RULES: [EssayFlag, EssayRule][] = [
  ['other-language', otherLanguage],
  ['gibberish', gibberish],
  ['copied-prompt', copiedPrompt],
  ['too-short', tooShort],
  ['shuffled-words', shuffledWords],
  ['padding', padding],
  ['repeated', repeated],
  ['plea', plea],
  ['shuffled-sentences', shuffledSentences],
];

export interface Flagged {
  flag?: EssayFlag;
  flagged: Span[];
}

/** Takes only essays that have words. */
export function essayFlagger(subject: Subject): (prose: Prose) => Flagged {
  const tests = RULES.map(([flag, rule]) => ({ flag, find: rule(subject) }));
  return (prose) => {
    for (const { flag, find } of tests) {
      const stretches = find(prose);
      if (stretches.length > 0) return { flag, flagged: stretches.map(spanOf) };
    }
    return { flagged: [] };
  };
}

import { quoted } from '../../../../src/domain/essays/justify';
import type { Sentence } from '../../text/sentences';
import { stemsOf, type Word } from '../../text/words';
import { commonestFirst } from '../topic';
import { asWritten, isShapely, keyWordsIn, type Observer, type Seen } from './observer';

const THROUGHOUT = 0.4;
const FEWEST_SENTENCES = 4;

const holders = ({ sentences, subject }: Seen): Sentence[] =>
  sentences.filter(({ words }) => keyWordsIn(words, subject).length > 0);

/** The sentence that has most of the prompt's key words. */
function mostRelevant(essay: Seen): Sentence | undefined {
  const worth = (each: Sentence): number =>
    new Set(stemsOf(keyWordsIn(each.words, essay.subject))).size * (isShapely(each) ? 1 : 0.1);
  return holders(essay).toSorted((a, b) => worth(b) - worth(a))[0];
}

const keyWordsOf = (words: Word[], { text, subject }: Seen): string =>
  quoted(commonestFirst(keyWordsIn(words, subject)).map(([word]) => asWritten(text, word)));

export const RELEVANCE: Observer[] = [
  {
    kind: 'keeps-to-prompt',
    find(essay) {
      const [best, holding, sentences] = [mostRelevant(essay), holders(essay).length, essay.sentences.length];
      if (!best || sentences < FEWEST_SENTENCES || holding < THROUGHOUT * sentences) return undefined;
      return {
        spans: [best],
        values: { words: keyWordsOf(essay.words, essay), holding, sentences },
        weight: 0.9,
      };
    },
  },
  {
    kind: 'on-prompt',
    find(essay) {
      const best = mostRelevant(essay);
      return best && { spans: [best], values: { words: keyWordsOf(best.words, essay) }, weight: 0.5 };
    },
  },
  {
    kind: 'no-key-words',
    find({ words, subject }) {
      if (!subject.isSet || keyWordsIn(words, subject).length > 0) return undefined;
      const asked = commonestFirst(keyWordsIn([...subject.prompt, ...subject.source], subject));
      return { spans: [], values: { words: quoted(asked.map(([word]) => word.text)) }, weight: 0.9 };
    },
  },
];

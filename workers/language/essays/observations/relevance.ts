import { quoted } from '../../../../src/domain/essays/justify';
import type { Sentence } from '../../text/sentences';
import { stemsOf } from '../../text/words';
import { spanOf } from '../passages';
import { commonestFirst } from '../topic';
import { asWritten, isShapely, keyWordsIn, type Observer } from './observer';

const LONG_PARAGRAPH = 50;

export const RELEVANCE: Observer[] = [
  {
    kind: 'on-prompt',
    find({ text, words, sentences, subject }) {
      const keyWords = ({ words: some }: Sentence): number =>
        new Set(stemsOf(keyWordsIn(some, subject))).size;
      const holding = sentences.filter((each) => keyWords(each) > 0);
      if (holding.length === 0) return undefined;
      const worth = (each: Sentence): number => keyWords(each) * (isShapely(each) ? 1 : 0.1);
      const uses = commonestFirst(keyWordsIn(words, subject)).slice(0, 3);
      return {
        spans: [holding.reduce((a, b) => (worth(b) > worth(a) ? b : a))],
        values: {
          words: quoted(uses.map(([word]) => asWritten(text, word))),
          holding: holding.length,
          count: sentences.length,
        },
        weight: 0.9,
      };
    },
  },
  {
    kind: 'no-key-words',
    find({ words, subject }) {
      if (subject.keyStems.size === 0 || keyWordsIn(words, subject).length > 0) return undefined;
      const asked = commonestFirst(keyWordsIn([...subject.prompt, ...subject.source], subject)).slice(0, 3);
      return { spans: [], values: { words: quoted(asked.map(([word]) => word.text)) }, weight: 0.9 };
    },
  },
  {
    kind: 'drifts',
    find({ words, paragraphs, subject }) {
      const isAway = (paragraph: Sentence[]): boolean => {
        const own = paragraph.flatMap((sentence) => sentence.words);
        return own.length >= LONG_PARAGRAPH && keyWordsIn(own, subject).length === 0;
      };
      const away = subject.isSet && keyWordsIn(words, subject).length > 0 && paragraphs.find(isAway);
      return away ? { spans: [spanOf(away)], weight: 0.5 } : undefined;
    },
  },
];

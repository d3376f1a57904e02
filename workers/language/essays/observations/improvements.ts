import { quoted } from '../../../../src/domain/essays/justify';
import { distinct, sum } from '../../text/counts';
import type { Sentence } from '../../text/sentences';
import { spanOf } from '../passages';
import { commonestFirst } from '../topic';
import { asWritten, CLOSING, EXAMPLE, isShapely, keyWordsIn, type Observer, STANCE, says } from './observer';

const LONG_SENTENCE = 50;
const VAGUE = /^(things?|stuff|good|bad|nice)$/;
const INFORMAL = /^(gonna|wanna|gotta|kinda|cuz|u|ur|aint|lol|idk|yeah|dunno)$/;
const SUPPORT =
  /\b(example|instance|such as|according|says?|said|states?|stated|once|when i|remember|one (day|time)|study|studies|\d+)\b/;
const CLAIM = /\b(should|shouldnt|i think|i believe|is important|is better|reason)\b/;
const ANY_OTHER_SIDE =
  /\b(however|although|though|despite|others|some|argue|disagree|other hand|(may|might) (say|think)|understand|yes|granted|sure)\b/;

export const IMPROVEMENTS: Observer[] = [
  {
    kind: 'long-sentence',
    trait: 'sentence-fluency',
    find({ sentences }) {
      const longest = sentences.reduce((a, b) => (b.words.length > a.words.length ? b : a));
      const { length } = longest.words;
      const weight = Math.min(0.9, length / 90);
      return length >= LONG_SENTENCE ? { spans: [longest], values: { length }, weight } : undefined;
    },
  },
  {
    kind: 'one-paragraph',
    trait: 'organisation',
    find: ({ words, paragraphs }) =>
      paragraphs.length === 1 && words.length >= 220
        ? { spans: [], values: { length: words.length }, weight: 0.7 }
        : undefined,
  },
  {
    kind: 'thin-paragraph',
    trait: 'content',
    find({ paragraphs }) {
      const lengthOf = (paragraph: Sentence[]): number => sum(paragraph.map(({ words }) => words.length));
      // Shorter lines are titles, greetings and signatures.
      const body = paragraphs.filter((paragraph) => lengthOf(paragraph) >= 12).slice(1, -1);
      const [thin, ...others] = body.toSorted((a, b) => lengthOf(a) - lengthOf(b));
      if (others.length === 0 || says(CLOSING, thin[0])) return undefined;
      const length = lengthOf(thin);
      const isThin = length <= 60 && length < 0.6 * lengthOf(others[others.length - 1]);
      return isThin ? { spans: [spanOf(thin)], values: { length }, weight: 0.45 } : undefined;
    },
  },
  {
    kind: 'add-example',
    trait: 'content',
    find({ text, sentences, subject }) {
      if (/["“]/.test(text) || sentences.some((each) => says(SUPPORT, each) || says(EXAMPLE, each)))
        return undefined;
      const claim = sentences.find(
        (each) => isShapely(each) && says(CLAIM, each) && keyWordsIn(each.words, subject).length > 0,
      );
      return claim && { spans: [claim], weight: 0.75 };
    },
  },
  {
    kind: 'add-other-side',
    trait: 'content',
    find({ words, sentences }) {
      const stance = sentences.find(
        (each) => isShapely(each) && says(STANCE, each) && says(/\bshould/, each),
      );
      const isOneSided = words.length >= 150 && !sentences.some((each) => says(ANY_OTHER_SIDE, each));
      return stance && isOneSided ? { spans: [stance], weight: 0.4 } : undefined;
    },
  },
  {
    kind: 'same-opening',
    trait: 'sentence-fluency',
    find({ text, sentences }) {
      const [spans] = commonestFirst(sentences.map(({ words }) => ({ ...words[0], stem: words[0].text })));
      const values = { word: asWritten(text, spans[0]), times: spans.length, sentences: sentences.length };
      return spans.length >= Math.max(5, 0.3 * sentences.length) ? { spans, values, weight: 0.6 } : undefined;
    },
  },
  {
    kind: 'overused',
    trait: 'word-choice',
    find({ text, words, subject }) {
      const fillers = words.filter((word) => /^(very|really|just|also|then|like)$/.test(word.text));
      const [spans = []] = commonestFirst(fillers.filter(({ stem }) => !subject.keyStems.has(stem)));
      if (spans.length < Math.max(6, 0.015 * words.length)) return undefined;
      return {
        spans,
        values: { word: asWritten(text, spans[0]).toLowerCase(), times: spans.length },
        weight: 0.5,
      };
    },
  },
  {
    kind: 'vague',
    trait: 'word-choice',
    find({ words, subject }) {
      const spans = words.filter((word) => VAGUE.test(word.text) && !subject.given.has(word.stem));
      const values = {
        words: quoted(distinct(spans, ({ stem }) => stem).map((word) => word.text)),
        times: spans.length,
      };
      return spans.length >= Math.max(4, 0.012 * words.length) ? { spans, values, weight: 0.52 } : undefined;
    },
  },
  {
    kind: 'informal',
    trait: 'word-choice',
    find({ text, words }) {
      const spans = words.filter((word) => INFORMAL.test(word.text) && asWritten(text, word) !== 'U');
      const values = { words: quoted(spans.map((word) => asWritten(text, word))) };
      return spans.length >= 2 ? { spans, values, weight: 0.58 } : undefined;
    },
  },
];

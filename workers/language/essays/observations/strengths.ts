import { quoted } from '../../../../src/domain/essays/justify';
import { plainText } from '../../flag-rules/rule';
import { distinct } from '../../text/counts';
import type { Sentence } from '../../text/sentences';
import { isUncommon } from '../measures';
import { isSpelledRight } from '../slips';
import {
  asWritten,
  CLOSING,
  EXAMPLE,
  type Found,
  isShapely,
  keyWordsIn,
  type Observer,
  STANCE,
  says,
} from './observer';

const SOURCE =
  /\b(according to the (author|article|text|passage|story|source|excerpt)s?|the (author|article|text|passage|story|writer) (says|states|said|stated|explains|mentions|writes)|in paragraph \S+)\b/;
const OTHER_SIDE =
  /\b((some|others|many|opponents|critics)( \S+)? (may|might|would|could|will) (say|argue|think|believe|claim|disagree)|(some|others|opponents|critics)( people)? (argue|claim))\b/;
const QUOTATION = /(?<=\s)["“]\p{L}(?:[^\s"“”]* ){8,45}[^\s"“”]+["”]/u;
const TWO_CLAUSES =
  /^(Although|Even though|While|When|If|Because|Since|Unless)( [^\s,]+){3,}, (?!and|but|or)[^\s,]+( [^\s,]+){3,}\.$/;
const LINK =
  /^(first(?:ly)?|second(?:ly)?|third(?:ly)?|finally|lastly|however|therefore|furthermore|moreover|in addition|additionally|as a result|on the other hand|meanwhile|afterwards|consequently)\b/;

const pointingAt = (sentence: Sentence | undefined, weight: number): Found | undefined =>
  sentence && { spans: [sentence], weight };

export const STRENGTHS: Observer[] = [
  {
    kind: 'position',
    trait: 'content',
    find: ({ sentences, subject }) =>
      pointingAt(
        sentences
          .slice(0, Math.max(2, sentences.length / 3))
          .find(
            (each) => isShapely(each) && says(STANCE, each) && keyWordsIn(each.words, subject).length > 0,
          ),
        0.6,
      ),
  },
  {
    kind: 'example',
    trait: 'content',
    find: ({ sentences }) =>
      pointingAt(
        sentences.find((each) => isShapely(each) && each.words.length >= 12 && says(EXAMPLE, each)),
        0.75,
      ),
  },
  {
    kind: 'source',
    trait: 'content',
    find: ({ sentences }) =>
      pointingAt(
        sentences.find((each) => isShapely(each) && each.words.length >= 12 && says(SOURCE, each)),
        0.8,
      ),
  },
  {
    kind: 'quotation',
    trait: 'content',
    find({ text }) {
      const found = QUOTATION.exec(text);
      return found
        ? { spans: [{ start: found.index, end: found.index + found[0].length }], weight: 0.5 }
        : undefined;
    },
  },
  {
    kind: 'other-side',
    trait: 'content',
    find: ({ sentences }) =>
      pointingAt(
        sentences.find((each) => isShapely(each) && says(OTHER_SIDE, each)),
        0.9,
      ),
  },
  {
    kind: 'reason',
    trait: 'content',
    find: ({ sentences, subject }) =>
      pointingAt(
        sentences.find(
          (each) =>
            isShapely(each) &&
            says(/(\S+ ){4}(?<!just )because( \S+){5}/, each) &&
            keyWordsIn(each.words, subject).length > 0,
        ),
        0.45,
      ),
  },
  {
    kind: 'conclusion',
    trait: 'organisation',
    find: ({ sentences }) =>
      pointingAt(
        sentences
          .slice(Math.max(4, 0.7 * sentences.length))
          .find((each) => isShapely(each) && says(CLOSING, each)),
        0.5,
      ),
  },
  {
    kind: 'links',
    trait: 'organisation',
    find({ text, sentences }) {
      const openings = sentences.flatMap(({ words }) => {
        const link = LINK.exec(plainText(words.slice(0, 4)))?.[0];
        return link ? [{ link, start: words[0].start, end: words[link.split(' ').length - 1].end }] : [];
      });
      const spans = distinct(openings, ({ link }) => link).slice(0, 3);
      const words = quoted(spans.map(({ start, end }) => text.slice(start, end)));
      return spans.length >= 3 ? { spans, values: { words }, weight: 0.7 } : undefined;
    },
  },
  {
    kind: 'paragraphs',
    trait: 'organisation',
    find({ paragraphs }) {
      const full = paragraphs.filter((paragraph) => paragraph.length >= 3);
      const spans = full.map(([first]) => first);
      return full.length >= 3 ? { spans, values: { paragraphs: full.length }, weight: 0.4 } : undefined;
    },
  },
  {
    kind: 'joined-ideas',
    trait: 'sentence-fluency',
    find({ text, sentences }) {
      const joined = sentences.find(
        (each) =>
          each.words.length <= 30 &&
          TWO_CLAUSES.test(text.slice(each.start, each.end)) &&
          each.words.every(({ text }) => isSpelledRight(text)),
      );
      return joined && { spans: [joined], values: { word: asWritten(text, joined.words[0]) }, weight: 0.43 };
    },
  },
  {
    kind: 'vocabulary',
    trait: 'word-choice',
    find({ text, words, subject }) {
      // A misspelling that happens to be a rare word is seldom this long.
      const own = words.filter(
        (word) =>
          word.text.length >= 9 &&
          isUncommon(word) &&
          !subject.given.has(word.stem) &&
          asWritten(text, word) === word.text,
      );
      const chosen = distinct(own, ({ stem }) => stem);
      const spans = chosen.slice(0, 3);
      const values = { words: quoted(spans.map((word) => word.text)) };
      return chosen.length >= Math.max(3, words.length / 120) ? { spans, values, weight: 0.55 } : undefined;
    },
  },
];

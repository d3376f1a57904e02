import { expect, test } from 'vitest';
import { transcriptOf } from './assemble';

/** A word that ends in `?` is read without it, and is not sure. */
function readingOf(marked, confidence) {
  const text = marked.replaceAll('?', '');
  const sures = marked.split(' ').map((word) => !word.endsWith('?'));
  const words = [...text.matchAll(/\S+/g)].map(({ index, 0: word }, at) => ({
    start: index,
    end: index + word.length,
    confidence,
    sure: sures[at],
  }));
  return { text, words, confidence, sure: sures.every(Boolean) };
}

function read(texts, { crop = {}, ink, strokes = 2, confidence = 0.95 } = {}) {
  const split = { lines: texts.map(() => ({ strokes })), doubt: ink };
  return transcriptOf(
    { state: 'written', picture: {}, ...crop },
    split,
    texts.map((text) => readingOf(text, confidence)),
  );
}

const doubtfulIn = ({ text, doubtful }) => doubtful.map(({ start, end }) => text.slice(start, end));

test('lines are joined, and doubtful words keep their places', () => {
  expect(read(['it melts', 'at 0 C'])).toEqual({ text: 'it melts\nat 0 C', doubtful: [], sure: true });
  const transcript = read(['it melts?', 'at 0? C']);
  expect([transcript.doubt, ...doubtfulIn(transcript)]).toEqual(['doubtful-words', 'melts', '0']);
});

test('only an empty box is surely blank', () => {
  expect(read([], { crop: { state: 'empty' } })).toEqual({ text: '', doubtful: [], sure: true });
  for (const texts of [[], ['']]) expect(read(texts)).toMatchObject({ sure: false, doubt: 'unreadable' });
});

test.each([
  ['cut-off', ['ice'], { crop: { state: 'unclear', cause: 'cut-off' } }],
  ['crossed-out', ['⌧ ice'], {}],
  ['unreadable', ['ice'], { confidence: 0.1 }],
  ['unreadable', ['o'], { strokes: 30 }],
  ['unreadable', ['o'], { ink: 'unreadable' }],
  ['stray-ink', ['3', '4'], { ink: 'stray-ink' }],
  ['stray-ink', ['it is', '', 'ice'], {}],
])('%s is never sure, however sure its words', (doubt, texts, options) => {
  expect(read(texts, options)).toMatchObject({ sure: false, doubt });
});

test('on speckled paper a decimal point is doubtful, and a full stop is not', () => {
  expect(doubtfulIn(read(['2.5 m long.'], { crop: { picture: { speckled: true } } }))).toEqual(['2.5']);
});

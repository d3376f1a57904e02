import { expect, test } from 'vitest';
import { readingOf } from './words';

const END = { token: '', chance: 1 };
const pieces = (tokens, chances = {}) => tokens.map((token) => ({ token, chance: chances[token] ?? 1 }));
const doubtful = ({ text, words }) =>
  words.filter(({ sure }) => !sure).map(({ start, end }) => text.slice(start, end));

test('pieces join into words, and the parts of a line into one text', () => {
  const parts = [pieces(['It', 'Ġmel', 'ts']), pieces(['at', 'Ġ0', 'ĠÂ', '°', 'C'])];
  expect(readingOf(parts.map((part) => [...part, END]))).toMatchObject({
    text: 'It melts at 0 °C',
    sure: true,
  });
});

test('a word is as doubtful as all its pieces together', () => {
  const reading = readingOf([[...pieces(['It', 'Ġmel', 'ts'], { Ġmel: 0.7, ts: 0.7 }), END]]);
  expect(reading.words.map(({ confidence }) => confidence.toFixed(2))).toEqual(['1.00', '0.49']);
  expect([reading.sure, doubtful(reading)]).toEqual([false, ['melts']]);
});

test('a number needs more belief than a word', () => {
  expect(doubtful(readingOf([[...pieces(['12', 'Ġcats'], { 12: 0.85, Ġcats: 0.85 }), END]]))).toEqual(['12']);
});

test('doubt that the line has ended falls on its last word, or on an empty line', () => {
  const end = { token: '', chance: 0.5 };
  expect(doubtful(readingOf([[...pieces(['x', 'Ġ12']), end]]))).toEqual(['12']);
  expect(readingOf([[end]])).toMatchObject({ text: '', sure: false });
});

test('a crossed-out word gets its sign, and half a character is never sure', () => {
  expect(readingOf([[...pieces(['a', 'Ġ#', 'Ġb']), END]]).text).toBe('a ⌧ b');
  expect(doubtful(readingOf([[...pieces(['5', 'ĠÂ']), END]]))).toEqual(['?']);
});

import { expect, test } from 'vitest';
import { DEFAULT_METHODS } from './methods';
import { mostSimilar, type PastSettings } from './settings-history';

const past = (text: string, keywordCount = 6): PastSettings => ({
  text,
  methods: { ...DEFAULT_METHODS, keywordCount },
});
const HISTORY = [
  'Why do puddles dry up in the sun?',
  'What is the capital of Kenya?',
  '为什么植物需要阳光',
].map((text) => past(text));

test.each([
  ['Explain why a puddle dries faster in the sun.', 0],
  ['Name the capital of Uganda', 1],
  ['植物为什么需要水', 2],
  ['What is the use of the liver?', -1],
  ['', -1],
])('%s is most like question %i', (text, index) => {
  expect(mostSimilar(text, HISTORY)).toBe(HISTORY[index]);
});

test('of two settings for one question, the later is taken', () => {
  expect(
    mostSimilar('Define osmosis', [past('Define osmosis', 3), past('Define osmosis', 9)])?.methods
      .keywordCount,
  ).toBe(9);
});

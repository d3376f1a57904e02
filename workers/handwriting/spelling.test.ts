import { expect, test } from 'vitest';
import layout from '../../models/handwriting/layout.json';
import { crossChecked, spellingOf } from './spelling';
import { lineOf } from './words';

/** Each frame gives its characters' chances. `_` is the blank. */
function scores(...frames) {
  const classes = ['_', ...layout.alphabet.replace('_', '\0')];
  const data = Float32Array.from(
    frames.flatMap((frame) => classes.map((each) => Math.log(frame[each] ?? 0))),
  );
  return { data, dims: [frames.length, classes.length] };
}

const read = (text, confidence) => lineOf([{ text, confidence }]);

test('a repeated frame is one character, unless a blank parts them', () => {
  expect(spellingOf(scores({ 1: 1 }, { 1: 1 }, { _: 1 }, { 1: 1 }, { '²': 1 }))).toEqual({
    text: '11²',
    chance: 1,
  });
});

test('the chance counts every way to the same text, and a point that may be there lowers it', () => {
  expect(spellingOf(scores({ 7: 0.6, _: 0.4 }, { 7: 0.6, _: 0.4 })).chance).toBeCloseTo(0.84);
  expect(spellingOf(scores({ 2: 1 }, { '.': 0.4, _: 0.6 }, { 5: 1 })).chance).toBeCloseTo(0.6);
});

test.each([
  ['they agree', read('25 kg', 0.9), { text: '25kg', chance: 0.9 }, '25 kg', true],
  ['they agree and both doubt', read('25', 0.5), { text: '25', chance: 0.5 }, '25', false],
  ['they differ on a point', read('25', 0.99), { text: '2.5', chance: 0.6 }, '25', false],
  ['they differ on a space', read('11/2', 0.99), { text: '1 1/2', chance: 0.6 }, '11/2', false],
  ['the speller is surer', read('500 cm?', 0), { text: '500 cm²', chance: 0.9 }, '500 cm²', false],
  ['a doubtful word may be a number', read('fo', 0.4), { text: '60', chance: 0.9 }, '60', false],
  ['a clear word is left alone', read('So', 0.95), { text: '50', chance: 0.99 }, 'So', true],
])('when %s', (_, reading, spelling, text, sure) => {
  expect(crossChecked(reading, spelling)).toMatchObject({ text, sure });
});

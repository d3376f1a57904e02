import { expect, test } from 'vitest';
import { decide } from './decide';

const bubble = (fill, stroke, more) => ({ fill, stroke, hidden: 0, paper: 200, print: 1, ...more });
const LOOKS = {
  '.': bubble(0, 0.01),
  H: bubble(0.65, 0.75),
  L: bubble(0.2, 0.27),
  X: bubble(0.12, 0.33),
  e: bubble(0.11, 0.13),
  '?': bubble(0.2, 0.22),
  s: bubble(0.012, 0.14),
  '/': bubble(0, 0.01, { hidden: 0.8 }),
};

/** The verdict on `row`, on a sheet whose other rows are like `usual`. */
function verdict(row, usual) {
  const sheet = [row, ...Array(19).fill(usual)].map((marks) => [...marks].map((mark) => LOOKS[mark]));
  const [{ marked, doubtful }] = decide(sheet);
  return doubtful ? 'needs a look' : [...'ABCD'].filter((_, index) => marked[index]).join('');
}

test.each([
  ['a blank sheet', '....', '....', ''],
  ["a sheet of all A's", 'H...', 'H...', 'A'],
  ['light pencil throughout', '.L..', 'L...', 'B'],
  ['crosses throughout', '..X.', 'X...', 'C'],
  ['a cross among heavy fills', '..X.', 'H...', 'C'],
  ['two marks', 'H.H.', '.H..', 'AC'],
  ['an erasure beside a fill', 'e.H.', '.H..', 'C'],
  ['an erasure beside a cross', 'e.X.', '.X..', 'C'],
  ['a speck', 's...', '.H..', ''],
  ['a faint mark among heavy ones', '?...', '.H..', 'needs a look'],
  ['a smudge on a blank sheet', '.e..', '....', 'needs a look'],
  ['a blank row under the edge of a shadow', './..', '.H..', 'needs a look'],
])('%s', (_, row, usual, expected) => {
  expect(verdict(row, usual)).toBe(expected);
});

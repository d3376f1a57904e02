import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { greyOf } from '../../../bench/handwriting/sets';
import { Printout, photograph } from '../../../bench/simulator';
import { photographPage } from '../../../bench/simulator/exercise-book';
import { Random } from '../../../bench/simulator/random';
import { typeset } from '../../../bench/simulator/writing';
import { buildLayout } from '../../../src/domain/sheet/build-layout';
import { openCvReady } from '../opencv';
import { readSheet } from '../read-sheet';
import { splitLines } from './lines';
import { maskOf, regionsOf } from './marks';
import { cutWriting } from './page';
import { boxesToCut, cutFromSheet } from './sheet';
import { isStruckThrough } from './struck';

beforeAll(() => openCvReady);

const split = ({ image, linePitch }) => splitLines(image, linePitch);
const piecesOfInk = ({ image }) => regionsOf(maskOf(image, (at) => image.data[at] < 170)).length;
const layoutOf = (questions, idDigits = 0) =>
  buildLayout({ testId: 't', paper: 'a4', perPage: 1, idDigits, versions: 1, questions });
const writing = (lines) => ({ kind: 'writing', lines, text: 'Why do ships float, by and large?' });

/** Strokes as lists of x and y, in mm from the box's top left. */
const strokes =
  (...paths) =>
  (hand, box) => {
    for (const path of paths)
      hand.draw(...path.flatMap((x, at) => (at % 2 ? [] : { x: box.x + x, y: box.y + path[at + 1] })));
  };

describe('a page of boxes with no bubbles', () => {
  const layout = layoutOf([1, 1, 2, 3, 1, 1, 2].map(writing));
  const answers = {
    'q2.1': '1',
    // A minus sign and a point that lie on the rule, and a 1 that crosses it.
    'q3.1': strokes([10, 9, 13, 9], [16, 4, 16, 11], [19, 9, 19.3, 9], [22, 4, 22, 9]),
    'q4.1': 'The heavy ship pushes\naway its own weight\nof water.',
    'q5.1': strokes([20, 3, 20, 13.5, 18, 12]),
    'q7.1': strokes([20, 2, 20, 7], [16, 9, 24, 9], [20, 11, 20, 16]),
  };
  let photo: Awaited<ReturnType<typeof greyOf>>;
  let cut: (name: string, picture?: typeof photo) => ReturnType<typeof cutFromSheet>;
  let centreOf: (name: string) => { x: number; y: number };

  beforeAll(async () => {
    const conditions = ['blue ballpoint', 'hard shadow', 'curl'];
    photo = await greyOf(
      (await photograph(await Printout.of(layout), { seed: 3, conditions, answers, name: '' })).jpeg,
    );
    const { located } = readSheet(photo, { own: [layout], imported: [] });
    const boxOf = (name) => boxesToCut(located).find((box) => box.name === name);
    cut = (name, picture) => cutFromSheet(located, boxOf(name), picture);
    centreOf = (name) => located.page.place({ x: boxOf(name).x + 60, y: boxOf(name).y + 4 });
  }, 60_000);

  test('print, shadow and a tail from the box above are not writing', () => {
    for (const name of ['name', 'q1.1', 'q6.1']) expect(cut(name).verdict).toEqual({ state: 'empty' });
  });

  test('one character is', () => {
    expect(cut('q2.1').verdict).toEqual({ state: 'written' });
    expect(split(cut('q2.1')).lines).toHaveLength(1);
  });

  test('a minus sign and a point on the rule stay, and the rule goes', () => {
    expect(piecesOfInk(cut('q3.1'))).toBe(4);
  });

  test('a tail below the box is kept', () => {
    const { image, scale } = cut('q5.1');
    expect(image.height / scale).toBeGreaterThan(11);
  });

  test('lines come from the top', () => {
    const { lines, doubt } = split(cut('q4.1'));
    expect([lines.length, doubt]).toEqual([3, undefined]);
    expect(lines[2].image.width).toBeLessThan(0.6 * lines[0].image.width);
  });

  test('a fraction is not taken for plain lines', () => {
    expect(split(cut('q7.1')).doubt).toBe('stray-ink');
  });

  test('a box under something is not called empty', () => {
    const { x, y } = centreOf('q1.1');
    const data = photo.data.map((grey, at) =>
      Math.hypot((at % photo.width) - x, at / photo.width - y) < 70 ? 90 : grey,
    );
    expect(cut('q1.1', { ...photo, data }).verdict).toEqual({ state: 'unclear', cause: 'cut-off' });
  });
});

test('a sheet of bubbles has nothing cut unless its name is asked for', () => {
  const located = { layout: layoutOf([{ kind: 'row', values: ['A', 'B'] }], 2), pageIndex: 0 };
  expect(boxesToCut(located)).toEqual([]);
  expect(boxesToCut(located, { alwaysName: true })).toMatchObject([{ name: 'name' }]);
  expect(boxesToCut({ ...located, seat: 1 }, { alwaysName: true })).toEqual([]);
});

describe('ordinary paper', () => {
  const answer =
    'Last summer we walked to the river\nand stayed there until it grew dark.\nMy brother caught a very big fish\nand we all ate it.';

  test.each(['ruled', 'squared'])('a %s page on a desk gives its lines, or is empty', async (ruling) => {
    const shot = { seed: 2, ruling, conditions: ['2 MP', 'tilt to 35°', 'hard shadow', 'blue ballpoint'] };
    expect(split(cutWriting(await greyOf(await photographPage({ ...shot, answer })))).lines).toHaveLength(4);
    expect(cutWriting(await greyOf(await photographPage({ ...shot, answer: '' }))).verdict).toEqual({
      state: 'empty',
    });
  });

  test('a drawing is not taken for writing', async () => {
    const house = strokes([20, 63, 20, 24, 45, 3, 70, 24, 70, 63, 20, 63], [40, 63, 40, 45, 50, 45, 50, 63]);
    const photo = await greyOf(
      await photographPage({ seed: 1, answer: house, ruling: 'plain', conditions: ['2 MP'] }),
    );
    expect(split(cutWriting(photo)).doubt).toBe('unreadable');
  });

  test.each([64, 150])(
    'a line %i pixels high goes through whole, with bits of its neighbours',
    async (height) => {
      const input = typeset('jumping quickly by the lighthouse', 'caveat', new Random(1)).ink.toBuffer(
        'image/png',
      );
      const stack = await sharp([input, input, input], { join: { across: 1 } })
        .flatten({ background: 'white' })
        .png()
        .toBuffer();
      const { width } = await sharp(stack).metadata();
      const line = await greyOf(
        await sharp(stack).extract({ left: 0, top: 52, width, height: 110 }).resize({ height }).toBuffer(),
      );
      expect(cutWriting(line)).toMatchObject({ verdict: { state: 'written' }, lines: 1, image: line });
    },
  );

  test.each([
    [400, 64, 255],
    [400, 64, 140],
    [16, 16, 255],
    [900, 700, 200],
  ])('blank paper of %i × %i at brightness %i is empty', (width, height, grey) => {
    const noise = new Random(1).noise(1000 * 100);
    const data = Uint8Array.from({ length: width * height }, (_, at) =>
      Math.min(255, grey + 3 * noise[at % noise.length]),
    );
    expect(cutWriting({ data, width, height }).verdict).toEqual({ state: 'empty' });
  });
});

test.each([
  ['through a word strikes it out', 41, true],
  ['under it does not', 57, false],
])('a stroke %s', async (_, y, isStruck) => {
  const { ink } = typeset('condenses', 'patrick-hand', new Random(1));
  ink.getContext('2d').fillRect(0, y, ink.width, 3);
  const line = await sharp(ink.toBuffer('image/png')).flatten({ background: 'white' }).png().toBuffer();
  expect(isStruckThrough(await greyOf(line))).toBe(isStruck);
});

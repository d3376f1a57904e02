import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { Printout, photograph } from '../../bench/simulator';
import { buildLayout } from '../../src/domain/sheet/build-layout';
import { outputValues } from '../../src/domain/sheet/reading';
import format1 from './fixtures/format-1.json';
import { prepareImportedSheet } from './locate/imported-sheet';
import { openCvReady } from './opencv';
import { readSheet } from './read-sheet';

const layoutOf = (count, values) =>
  buildLayout({
    testId: 't',
    paper: 'a4',
    perPage: 1,
    idDigits: 3,
    versions: 1,
    questions: Array(count).fill({ kind: 'row', values: [...values] }),
  });
const own = layoutOf(30, 'ABCD');

async function grey(picture) {
  const { data, info } = await picture.greyscale().raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8Array(data), width: info.width, height: info.height };
}

async function outcome(picture, expected) {
  const result = readSheet(await grey(picture), { own: [], imported: [], ...expected });
  if (typeof result === 'string') return result;
  return Object.fromEntries(outputValues(own, result.reading.fields).map(({ name, value }) => [name, value]));
}

let photo: Awaited<ReturnType<typeof photograph>>;
let blank: Buffer;

beforeAll(async () => {
  await openCvReady;
  const printout = await Printout.of(own);
  photo = await photograph(printout, { seed: 4 });
  const { data, width, height } = await printout.raster(0, 4);
  blank = await sharp(data, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();
}, 60_000);

describe('our own sheet', () => {
  // Never remake this fixture: it stands for paper and layouts that teachers already have.
  test('a sheet of format 1 reads with the layout that was stored for it', async () => {
    const picture = sharp(join(import.meta.dirname, 'fixtures/format-1.jpg'));
    const { reading } = readSheet(await grey(picture), { own: [format1], imported: [] });
    expect(reading).toMatchObject({ page: 1, seat: 3 });
    expect(outputValues(format1, reading.fields).map(({ value }) => value)).toEqual([
      'B',
      'AC',
      '',
      'C',
      'A',
    ]);
  });

  test('a mirrored photo is refused', async () => {
    expect(await outcome(sharp(photo.jpeg).flop(), { own: [own] })).toBe('code-unreadable');
  });

  test('two sheets in one photo are refused, so that neither is lost', async () => {
    const pair = await sharp([photo.jpeg, photo.jpeg], { join: { across: 2 } })
      .resize(2200)
      .toBuffer();
    expect(await outcome(sharp(pair), { own: [own] })).toBe('several-sheets');
  });

  test.each([26, 34, 60, -45])(
    'a named sheet is not taken for the one that shows %i mm from under it',
    async (offset) => {
      const printout = await Printout.of(
        own,
        [1, 2].map((seat) => ({ name: '', number: '', seat })),
      );
      const pile = [0, 1].map(async (cell) => {
        const { data, width, height } = await printout.raster(cell, 4);
        return {
          input: Buffer.from(data),
          raw: { width, height, channels: 1 as const },
          left: 20,
          top: 250 - (1 - cell) * offset * 4,
        };
      });
      const desk = sharp({ create: { width: 880, height: 1700, channels: 3, background: 'grey' } });
      const picture = await desk
        .composite(await Promise.all(pile))
        .png()
        .toBuffer();
      expect(readSheet(await grey(sharp(picture).removeAlpha()), { own: [own], imported: [] })).toMatchObject(
        { reading: { seat: 2 } },
      );
    },
  );

  test('a photo in the dark says so', async () => {
    expect(await outcome(sharp(photo.jpeg).linear(0.01, 0), { own: [own] })).toBe('too-dark');
  });
});

// The same paper, treated as a stranger's: its code and anchors are not used.
describe.each(['outline', 'reference'])('a sheet located by its %s', (kind) => {
  const imported = async (layout) => ({
    imported: [prepareImportedSheet({ ...layout, locator: { kind } }, await grey(sharp(blank)))],
  });

  test.each([0, 90, 180])('reads when turned by %i°', async (angle) => {
    expect(await outcome(sharp(photo.jpeg).rotate(angle), await imported(own))).toEqual(photo.truth);
  });

  test('is refused when blurred, rather than read as blank', async () => {
    expect(await outcome(sharp(photo.jpeg).blur(12), await imported(own))).toBe('blurred');
  });

  test("is refused under another sheet's template", async () => {
    expect(await outcome(sharp(photo.jpeg), await imported(layoutOf(60, 'ABCDEF')))).toMatch(
      /does-not-fit|no-sheet/,
    );
  });
});

import { PAPER_SIZES } from '../../src/domain/sheet/frame';
import { outputValues } from '../../src/domain/sheet/reading';
import { printableLocator } from '../../src/domain/sheet/shapes';
import { type Condition, photoSize } from './conditions';
import { expose } from './expose';
import { Hand } from './hand';
import { blankPaper, makePaper } from './paper';
import { Printout } from './printout';
import { type Fill, planMarks, randomFill } from './pupil';
import { Random } from './random';
import type { Answer } from './writing';

export { type Answer, type Condition, type Fill, Printout };

export interface Shot {
  /** The same seed and settings give the same bytes. */
  seed: number;
  /** With none: heavy pencil, 3 MP, nearly square on, in good light. `heavy blur` and `half a sheet` spoil it. */
  conditions?: Condition[];
  /** Such as `{ id1: '0', q1: 'B', q2: 'AC', q3: [{ value: 'A', kind: 'faint' }] }`. Random if left out. */
  fill?: Fill;
  /** From 1. */
  page?: number;
  /** Which sheet of a pre-named printout, from 1. */
  seat?: number;
  /** Written legibly in the name box, in place of a scribble. */
  name?: string;
  /** What is written in each ruled box, by its name, such as `{ 'q7.1': 'It melts.' }`. Others stay empty. */
  answers?: Record<string, Answer>;
  /** From 1: another photo of the very same paper. */
  retake?: number;
}

export interface Photo {
  jpeg: Buffer;
  /** The value of each of the page's outputs, as `drive scan` would print it. */
  truth: Record<string, string>;
  conditions: Condition[];
}

export async function photograph(
  printout: Printout,
  { seed, conditions = [], fill, page: pageNumber = 1, seat, name, answers = {}, retake = 0 }: Shot,
): Promise<Photo> {
  const random = new Random(seed);
  const { layout } = printout;
  const { perPage } = printableLocator(layout);
  const page = layout.pages[pageNumber - 1];
  // A master repeats each page across the paper; pre-named sheets follow one another.
  const cell = seat
    ? (seat - 1) * layout.pages.length + pageNumber - 1
    : (pageNumber - 1) * perPage + random.below(perPage);
  // A small sheet fills the photo too, so it is seen in more detail.
  const pixelsPerMm = photoSize(conditions).pixelsPerMm * Math.sqrt(perPage);
  const marks = planMarks(page, fill ?? randomFill(page, conditions, random), conditions, random);
  const print = await printout.raster(cell, pixelsPerMm);
  const paper = await makePaper(
    { layout, page, print, pixelsPerMm, marks, name: seat ? '' : name, answers },
    conditions,
    random,
  );
  const fields = Object.entries(marks).map(([name, made]) => [
    name,
    { marked: made.filter(({ kind }) => kind !== 'erased').map(({ value }) => value), doubtful: false },
  ]);
  const truth = outputValues(layout, Object.fromEntries(fields)).map(({ name, value }) => [name, value]);
  return {
    jpeg: await expose(paper, conditions, new Random(random.below(2 ** 30) + retake)),
    truth: Object.fromEntries(truth),
    conditions,
  };
}

/** A page of handwriting on the desk, where an answer sheet should be. */
export function photographSomethingElse(seed: number): Promise<Buffer> {
  const random = new Random(seed);
  const paper = blankPaper(PAPER_SIZES.a4, photoSize([]).pixelsPerMm, random);
  const hand = new Hand(paper.texture.getContext('2d'), 'blue ballpoint', random);
  for (let y = -125; y < 110; y += 11) {
    for (const x of [-85, -30, 25]) hand.scribble({ x, y, width: 55, height: 9 });
  }
  return expose(paper, [], random);
}

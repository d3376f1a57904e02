// Simulated photos of sheets with writing in their boxes.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildLayout } from '../../src/domain/sheet/build-layout';
import type { SheetSpec } from '../../src/domain/sheet/spec';
import { type AnswerBox, answerBoxes } from '../../src/domain/sheet/writing';
import { cacheFolder } from '../cache';
import type { Driver } from '../drive/driver';
import type { BoxesLine } from '../drive/handwriting-page';
import { type Answer, type Condition, Printout, photograph } from '../simulator';
import { conditionsFor, PENS } from '../simulator/conditions';
import { Random } from '../simulator/random';

const SOURCES = ['bench/simulator', 'bench/handwriting', 'src/domain/sheet', 'src/formats/sheet-pdf'];

export interface Written<Truth> {
  answer?: Answer;
  truth: Truth;
}

export interface SheetRun<Truth> {
  /** With the seed, it names the photos in the cache. */
  name: string;
  seed: number;
  /** The number of lines in each box. */
  boxes: number[];
  conditions(index: number, random: Random): Condition[];
  /** Undefined once there is nothing more to write. */
  write(box: AnswerBox, random: Random): Promise<Written<Truth> | undefined>;
  reads: boolean;
}

export interface BoxTrial<Truth> {
  truth: Truth;
  conditions: Condition[];
  photo: string;
  name: string;
  /** Undefined if the photo was refused. */
  found?: BoxesLine['boxes'][string];
}

/** Any pen and any phone, with the sheet flat and lit. */
export const goodPhotos = (_: number, random: Random): Condition[] => [
  random.pick(PENS),
  random.pick<Condition>(['3 MP', '8 MP', '12 MP']),
];
export const hardPhotos = conditionsFor;

export function sheetWith(boxes: number[], bubbled = 0) {
  const questions: SheetSpec['questions'] = [
    ...Array(bubbled).fill({ kind: 'row', values: [...'ABCD'] }),
    ...boxes.map((lines, index) => ({
      kind: 'writing',
      lines,
      text:
        index % 2 === 0
          ? 'Why does a heavy ship stay up, though a pebble sinks (give a property)?'
          : undefined,
    })),
  ];
  return buildLayout({ testId: 'writing', paper: 'a4', perPage: 1, idDigits: 3, versions: 1, questions });
}

export const cachedPhoto = async (name: string, make: () => Promise<Buffer>): Promise<string> => {
  const path = join(cacheFolder('handwriting', SOURCES), `${name}.jpg`);
  if (!existsSync(path)) writeFileSync(path, await make());
  return path;
};

export async function runSheets<Truth>(driver: Driver, run: SheetRun<Truth>): Promise<BoxTrial<Truth>[]> {
  const layout = sheetWith(run.boxes);
  const printout = await Printout.of(layout);
  const trials: BoxTrial<Truth>[] = [];
  for (let index = 0; ; index++) {
    const random = new Random(run.seed * 1e6 + index);
    const page = index % layout.pages.length;
    const conditions = run.conditions(index, random);
    const written: [string, Written<Truth>][] = [];
    for (const box of answerBoxes(layout.pages[page])) {
      const next = await run.write(box, random);
      if (next) written.push([box.name, next]);
    }
    if (written.length === 0) break;
    const answers = Object.fromEntries(
      written.flatMap(([name, { answer }]) => (answer ? [[name, answer]] : [])),
    );
    const shot = { seed: random.below(2 ** 31), conditions, page: page + 1, answers };
    const photo = await cachedPhoto(
      `${run.name}-${run.seed}-${index}-${written.length}`,
      async () => (await photograph(printout, shot)).jpeg,
    );
    trials.push(...written.map(([name, { truth }]) => ({ truth, conditions, photo, name })));
  }
  const photos = [...new Set(trials.map(({ photo }) => photo))];
  const lines = await driver.call('boxes', photos, { layout, reads: run.reads });
  return trials.map((trial) => ({ ...trial, found: lines[photos.indexOf(trial.photo)].boxes[trial.name] }));
}

export function attemptOf<Truth>({ truth, found }: BoxTrial<Truth>): {
  truth: Truth;
  text: string;
  sure: boolean;
} {
  return { truth, text: found?.transcript?.text ?? '', sure: found?.transcript?.sure ?? false };
}

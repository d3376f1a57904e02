// Writes public/sample/. Run it with `npm run sample` whenever the sheet's design changes.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { rows } from '../bench/simulated-sheets';
import { type Condition, type Fill, Printout, photograph } from '../bench/simulator';
import { Random } from '../bench/simulator/random';
import { buildLayout } from '../src/domain/sheet/build-layout';
import type { SheetSpec } from '../src/domain/sheet/spec';
import { ROOT } from './build';

const spec: SheetSpec = {
  testId: 'sample',
  paper: 'a4',
  perPage: 1,
  questions: [
    ...rows(15, 'ABCD'),
    ...rows(2, 'TF'),
    ...rows(2, 'ABCDE'),
    { kind: 'number', columns: 3, signed: false, decimal: true },
  ],
  idDigits: 3,
  versions: 1,
};
const key = [...'BDACCBADBACDABCTF', 'AC', 'BDE', '9.8'];
/** The wrong answers that tempt pupils, where they are not just the other options. */
const MISTAKES: Record<number, string[]> = {
  7: ['C'],
  18: ['A', 'ACD', 'BC'],
  19: ['BD', 'ABD', 'DE'],
  20: ['98', '8.9', '10'],
};
const HARD_QUESTIONS = [7, 12, 19];

interface SampleSheet {
  /** The share of ordinary questions that the pupil knows. */
  skill: number;
  conditions: Condition[];
  slips?: Fill;
}

/** In the order of the pupils. The last pupil is absent. */
const SHEETS: SampleSheet[] = [
  { skill: 0.95, conditions: ['blue ballpoint'] },
  { skill: 0.7, conditions: ['heavy pencil'], slips: { q4: [{ value: 'C', kind: 'faint' }] } },
  { skill: 0.85, conditions: ['black ballpoint', 'hard shadow'] },
  { skill: 0.55, conditions: ['blue ballpoint', 'curl'], slips: { q9: 'BC' } },
  { skill: 0.8, conditions: ['heavy pencil', 'white desk'] },
  { skill: 0.4, conditions: ['blue ballpoint', 'overspill'], slips: { q14: '', q15: '' } },
  { skill: 0.75, conditions: ['black ballpoint'], slips: { id2: '7' } },
  { skill: 0.9, conditions: ['heavy pencil', 'torn corner'] },
  { skill: 0.65, conditions: ['black ballpoint', 'crosses'] },
  { skill: 0.8, conditions: ['blue ballpoint', 'dim light'] },
  { skill: 0.6, conditions: ['heavy pencil', 'curl'] },
];
const PHOTOGRAPHED_TWICE = 4;

const pupils = Array.from({ length: SHEETS.length + 1 }, (_, index) => ({
  name: `Pupil ${String(index + 1).padStart(2, '0')}`,
  number: String(index + 1).padStart(3, '0'),
}));

function fillFor(index: number): Fill {
  const random = new Random(index);
  const { skill, slips } = SHEETS[index];
  const columns = (prefix: string, text: string): string[][] =>
    [...text].map((sign, at) => [`${prefix}${at + 1}`, sign]);
  const answers = spec.questions.flatMap((shape, at) => {
    const question = at + 1;
    const options = shape.kind === 'row' ? shape.values.filter((value) => value !== key[at]) : [];
    const knows = random.chance(HARD_QUESTIONS.includes(question) ? skill / 2 : skill);
    const answer = knows ? key[at] : random.pick(MISTAKES[question] ?? options);
    return shape.kind === 'row' ? [[`q${question}`, answer]] : columns(`q${question}.`, answer);
  });
  return { ...Object.fromEntries([...columns('id', pupils[index].number), ...answers]), ...slips };
}

const folder = join(ROOT, 'public/sample');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const printout = await Printout.of(buildLayout(spec), undefined, 'Sample test');
const photos: string[] = [];
for (const [place, index] of [...SHEETS.keys(), PHOTOGRAPHED_TWICE].entries()) {
  const { jpeg } = await photograph(printout, {
    seed: index,
    retake: place - index,
    name: pupils[index].name,
    conditions: SHEETS[index].conditions,
    fill: fillFor(index),
  });
  const name = `photo-${String(place + 1).padStart(2, '0')}.jpg`;
  await sharp(jpeg).resize(1200).jpeg({ quality: 55, mozjpeg: true }).toFile(join(folder, name));
  photos.push(name);
}
writeFileSync(join(folder, 'sample.json'), JSON.stringify({ spec, key, pupils, photos }));

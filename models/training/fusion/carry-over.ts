// How far a mark for one answer carries over to another: the kernel that best foretells each next mark.
import crc from 'crc-32';
import {
  GAPS,
  type KernelWeights,
  kernelOf,
  type Point,
  pointOf,
} from '../../../workers/language/advice/kernel';
import { Learner } from '../../../workers/language/advice/learner';
import { priorQuality } from '../../../workers/language/advice/prior';
import { Scale } from '../../../workers/language/advice/scale';
import { settingOf, type Tools, type Weights } from '../../../workers/language/advice/weights';
import { distinct, sum } from '../../../workers/language/text/counts';
import { taskWords } from '../../../workers/language/text/task-words';
import type { HeldOut } from './held-out';

const FACTORS = [2, 2, 1.5, 1.5, 1.2];
const NEGLIGIBLE_SHARE = 0.01;
/** The rest of the variance stands for a teacher's slips. */
const MOST_EXPLAINED = 0.95;

type Placed = Point & { place: number };

function prepare({ task, readings, marks, weight }: HeldOut, weights: Weights, tools: Tools) {
  const scale = new Scale(task, weights.fusions[settingOf(task, tools)].span);
  const { read } = taskWords(task);
  const all = readings
    .map((reading, index) => ({
      point: pointOf(reading, read(reading.text), priorQuality(task, scale, reading, weights)),
      level: scale.levelOf(marks[index]),
    }))
    .filter(({ point }) => point.reading.evidence.flag !== 'blank');
  const examples = distinct(all, ({ point }) => point.wording)
    .sort((a, b) => crc.str(a.point.wording) - crc.str(b.point.wording))
    .map(({ point, level }, place) => ({ point: { ...point, place }, level }));
  const gaps = Object.entries(GAPS).map(([name, gap]) => {
    const known = examples.map((a) => Float64Array.from(examples, (b) => gap(a.point, b.point)));
    return [name, (a: Point, b: Point) => known[(a as Placed).place][(b as Placed).place]];
  });
  return { scale, examples, weight, gaps: Object.fromEntries(gaps) as typeof GAPS };
}

function withinBounds(kernel: KernelWeights): KernelWeights {
  const excess = Math.max(1, sum(Object.values(kernel).map(({ share }) => share)) / MOST_EXPLAINED);
  return Object.fromEntries(
    Object.entries(kernel).map(([name, { share, decay }]) => [name, { share: share / excess, decay }]),
  );
}

export function fitKernel(heldOut: HeldOut[], weights: Weights, tools: Tools): KernelWeights {
  const questions = heldOut.map((question) => prepare(question, weights, tools));
  const lossOf = (kernel: KernelWeights): number =>
    sum(
      questions.map(({ scale, examples, gaps, weight }) => {
        const steps = new Learner(scale, kernelOf(kernel, gaps)).learn(examples);
        return -weight * sum(steps.map(({ chance }) => Math.log(chance)));
      }),
    );
  const [{ point }] = questions[0].examples;
  const names = Object.keys(GAPS).filter((name) => Number.isFinite(GAPS[name](point, point)));
  let best: KernelWeights = Object.fromEntries(
    names.map((name) => [name, { share: 0.8 / names.length, decay: 2 }]),
  );
  let least = lossOf(best);
  const moves = FACTORS.flatMap((factor) =>
    names.flatMap((name) =>
      (['share', 'decay'] as const).flatMap((part) => [factor, 1 / factor].map((by) => ({ name, part, by }))),
    ),
  );
  for (const { name, part, by } of moves) {
    const tried = withinBounds({ ...best, [name]: { ...best[name], [part]: best[name][part] * by } });
    const loss = lossOf(tried);
    if (loss < least) [best, least] = [tried, loss];
  }
  return Object.fromEntries(Object.entries(best).filter(([, { share }]) => share >= NEGLIGIBLE_SHARE));
}

// What the feedback model's zero-shot mark is worth, alone and in the fusion, on the held-out questions.
import { auc } from '../../../bench/agreement';
import { table } from '../../../bench/report';
import { WEIGHTS } from '../../../workers/language/advice/weights';
import { zeroShotSignal } from '../../../workers/language/signals/zero-shot';
import { installInNode } from '../../../workers/runtime/testing';
import { fitFusion } from './general';
import { type HeldOut, SEEN_SOURCE } from './held-out';

const ANSWERS_A_QUESTION = 24;
const ALONE = ['zero-shot', 'cross-encoder', 'lexical.tf-idf'];

async function withZeroShot(question: HeldOut): Promise<HeldOut> {
  const { task, readings, marks, weight } = question;
  const read = await zeroShotSignal({
    ...task,
    methods: { ...task.methods, mode: 'by-hand', similarity: 'zero-shot' },
  });
  if (!read) throw new Error('The feedback pack is missing');
  // Evenly spaced, since some sets list their answers by mark.
  const count = Math.min(ANSWERS_A_QUESTION, readings.length);
  const places = Array.from({ length: count }, (_, at) => Math.floor((at * readings.length) / count));
  const sampled: HeldOut['readings'] = [];
  for (const reading of places.map((place) => readings[place]))
    sampled.push({ ...reading, features: { ...reading.features, ...(await read(reading.text)).features } });
  return {
    ...question,
    readings: sampled,
    marks: places.map((place) => marks[place]),
    weight: (weight * readings.length) / count,
  };
}

export async function zeroShotReport(heldOut: HeldOut[]): Promise<string> {
  await installInNode('feedback');
  const questions: HeldOut[] = [];
  for (const question of heldOut)
    if (question.source !== SEEN_SOURCE) questions.push(await withZeroShot(question));

  const alone = [...new Set(questions.map(({ source }) => source))].map((source) => {
    const own = questions.filter((question) => question.source === source);
    const isRight = own.flatMap(({ task, marks }) => marks.map((mark) => mark === task.points));
    const readings = own.flatMap((question) => question.readings);
    const areas = ALONE.map((name) =>
      auc(
        isRight,
        readings.map(({ features }) => features[name] ?? 0),
      ),
    );
    return [source, own.length, isRight.length, ...areas.map((area) => area.toFixed(3))];
  });
  const fused = Object.entries({ With: undefined, Without: /^zero-shot/ }).map(([title, without]) => {
    const { model, loss } = fitFusion(questions, WEIGHTS.joint, without);
    return [title, loss.toFixed(4), (model.weights['zero-shot'] ?? 0).toFixed(3)];
  });
  return [
    table(['AUC', 'Questions', 'Answers', ...ALONE], alone),
    table(['Fusion', 'Cross-validated loss', 'Its weight'], fused),
  ].join('\n\n');
}

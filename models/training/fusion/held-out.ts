// The questions that the models never saw, read by the app's own workers.
import * as v from 'valibot';
import { readJsonLines } from '../../../bench/drive/json-lines';
import { withFindingsCache } from '../../../bench/findings-cache';
import type { Reading } from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';
import type { Setting } from '../../../workers/language/advice/weights';
import { exampleTask } from '../../../workers/language/example-task';

/** The models saw ASAP-SAS's questions, so its answers show only how marks carry over between answers. */
export const SEEN_SOURCE = 'asap_sas';
/** What each set counts for in all. School science by real pupils is nearest to a teacher's own. */
const SOURCE_WEIGHTS: Record<string, number> = {
  scientsbank: 1000,
  beetle: 350,
  'model-written': 350,
  saf_en: 200,
  [SEEN_SOURCE]: 250,
};
const MOST_ANSWERS = 90;
const MODEL_FEATURE = /^(cross-encoder|siamese|no-model-answer)/;

const EXAMPLE = v.object({
  source: v.string(),
  question_id: v.string(),
  question: v.string(),
  context: v.string(),
  references: v.array(v.string()),
  answer: v.string(),
  share: v.number(),
  verdict: v.nullable(v.string()),
  steps: v.number(),
});

export interface HeldOut {
  source: string;
  task: Task;
  readings: Reading[];
  marks: number[];
  /** Of each answer. */
  weight: number;
  /** The marks are right, partly right and wrong. */
  hasVerdicts: boolean;
}

/** As a one-point question, where partly right is wrong. */
export function asRightOrWrong(question: HeldOut): HeldOut {
  if (!question.hasVerdicts) return question;
  const { task, marks } = question;
  const modelAnswers = task.modelAnswers.map(({ text }) => ({ text, points: 1 }));
  return {
    ...question,
    task: { ...task, points: 1, modelAnswers },
    marks: marks.map((mark) => Number(mark === task.points)),
  };
}

function withoutModels(question: HeldOut): HeldOut {
  const readings = question.readings.map((reading) => ({
    ...reading,
    vectors: {},
    features: Object.fromEntries(
      Object.entries(reading.features).filter(([name]) => !MODEL_FEATURE.test(name)),
    ),
  }));
  return { ...question, readings };
}

export async function readHeldOut(path: string): Promise<Record<Setting, HeldOut[]>> {
  const byQuestion = new Map<string, v.InferOutput<typeof EXAMPLE>[]>();
  for (const example of readJsonLines(path, EXAMPLE)) {
    const key = `${example.source} ${example.question_id}`;
    byQuestion.set(key, [...(byQuestion.get(key) ?? []), example].slice(0, MOST_ANSWERS));
  }
  const groups = [...byQuestion.values()];
  const answersIn = (source: string): number => groups.flat().filter((each) => each.source === source).length;

  return withFindingsCache(async (driver) => {
    async function read(showsModelAnswers: boolean): Promise<HeldOut[]> {
      const questions: HeldOut[] = [];
      for (const examples of groups) {
        const [{ source, question, context, references, steps, verdict }] = examples;
        if (source === SEEN_SOURCE && !showsModelAnswers) continue;
        const task = exampleTask(question, showsModelAnswers ? references : [], { context, points: steps });
        const texts = examples.map(({ answer }) => answer);
        questions.push({
          source,
          task,
          readings: await driver.call('read', [], { task, texts, taught: [] }),
          marks: examples.map(({ share }) => share * steps),
          weight: SOURCE_WEIGHTS[source] / answersIn(source),
          hasVerdicts: verdict !== null,
        });
      }
      return questions;
    }
    const [withAnswers, without] = [await read(true), await read(false)];
    return {
      'models, model answer': withAnswers,
      'models, none': without,
      'words, model answer': withAnswers.map(withoutModels),
      'words, none': without.map(withoutModels),
    };
  });
}

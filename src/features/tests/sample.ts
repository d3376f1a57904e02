import { t } from 'i18next';
import { printingOf } from '../../domain/printing';
import type { RosterEntry } from '../../domain/pupils';
import { newQuestion } from '../../domain/questions/question';
import { BUBBLED_TYPES, type BubbledFormat, typeOf } from '../../domain/questions/registry';
import { newId } from '../../domain/record';
import type { AnswerShape, SheetSpec } from '../../domain/sheet/spec';
import { newTest } from '../../domain/test';
import { put, save } from '../../storage/changes';
import { atomically } from '../../storage/database';
import { addPhotos } from '../../storage/photos';
import { loadRoster } from '../../storage/queries';
import { addPupils } from '../../storage/roster';

interface Sample {
  spec: Omit<SheetSpec, 'questions'> & { questions: AnswerShape[] };
  key: string[];
  pupils: RosterEntry[];
  photos: string[];
}

async function fetchSample(name: string): Promise<Response> {
  const response = await fetch(`sample/${name}`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** On the sample's sheet, the rows of five are the select-all questions. */
function formatOf(shape: AnswerShape): BubbledFormat {
  if (shape.kind === 'number') {
    const { columns, signed, decimal } = shape;
    return { ...BUBBLED_TYPES.number.initial, columns, signed, decimal };
  }
  if (shape.values.includes('T')) return BUBBLED_TYPES['true-false'].initial;
  return {
    ...BUBBLED_TYPES[shape.values.length === 5 ? 'select-all' : 'choice'].initial,
    values: shape.values,
  };
}

/** Makes a class and a test, and queues the photos like any others. Returns the test's id. */
export async function createSample(): Promise<string> {
  const { spec, key, pupils, photos }: Sample = await (await fetchSample('sample.json')).json();
  const { sampleWritten } = await import('./sample-written');
  const files = await Promise.all(
    photos.map(async (name) => {
      const blob = await (await fetchSample(name)).blob();
      return new File([blob], name, { type: blob.type });
    }),
  );

  const classId = newId();
  const test = { ...newTest(t('tests:sample.test'), classId, spec.paper), boxes: false };
  const questions = spec.questions.map(formatOf).map((format, index) => {
    const question = newQuestion(test.id, index, format);
    const answer = typeOf(format).parse(key[index], format);
    return { ...question, markings: { A: { ...question.markings.A, accepted: answer ? [answer] : [] } } };
  });
  const questionIds = questions.map(({ id }) => id);
  await atomically(async () => {
    await save([
      put('classes', { id: classId, name: t('tests:sample.class') }),
      put('tests', test),
      ...questions.map((question) => put('questions', question)),
      put('printings', printingOf(test.id, questionIds, spec)),
    ]);
    await addPupils(classId, pupils);
    await save(sampleWritten(test.id, questions.length, (await loadRoster(classId)).pupils));
  });
  await addPhotos(test.id, files);
  return test.id;
}

import { printingId } from '../../domain/printing';
import { notationOf } from '../../domain/quantities/notation';
import { newQuestion } from '../../domain/questions/question';
import type { QuestionFormat } from '../../domain/questions/registry';
import { newId } from '../../domain/record';
import type { Paper } from '../../domain/sheet/layout';
import { newTest } from '../../domain/test';
import { put, save, type Undo } from '../../storage/changes';
import { loadPlan } from '../../storage/queries';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'GT', 'CR'];

function localPaper(): Paper {
  // American English is the default of browsers everywhere, so the time zone has to agree.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const inRegion = LETTER_REGIONS.includes(navigator.language.split('-')[1]);
  return inRegion && /^America\/|Manila/.test(timeZone) ? 'letter' : 'a4';
}

export async function createTest(
  title: string,
  classId: string | null,
  formats: QuestionFormat[],
): Promise<string> {
  const test = { ...newTest(title, classId, localPaper()), notation: notationOf(navigator.language) };
  const questions = formats.map((format, position) =>
    put('questions', newQuestion(test.id, position, format)),
  );
  await save([put('tests', test), ...questions]);
  return test.id;
}

/** The same questions and key without the pupils' work. One master can be photocopied for both classes. */
export async function copyTest(testId: string, title: string): Promise<Undo> {
  const plan = await loadPlan(testId);
  if (!plan) return save([]);
  const id = newId();
  const newIds = new Map(plan.questions.map((question) => [question.id, newId()]));
  const copied = <Place>(byQuestion: Record<string, Place>): Record<string, Place> =>
    Object.fromEntries(
      Object.entries(byQuestion).map(([oldId, place]) => [newIds.get(oldId) ?? oldId, place]),
    );
  const printings = plan.printings.map((printing) => ({
    ...printing,
    id: printingId(id, printing.layout),
    testId: id,
    questions: copied(printing.questions),
    ...(printing.boxes && { boxes: copied(printing.boxes) }),
  }));
  const template = printings[plan.printings.findIndex((printing) => printing.id === plan.test.templateId)];
  return save([
    put('tests', { ...plan.test, id, title, classId: null, seats: [], templateId: template?.id ?? null }),
    ...plan.questions.map((question) =>
      put('questions', { ...question, id: newIds.get(question.id) as string, testId: id }),
    ),
    // Pre-named sheets belong to the first class alone.
    ...printings
      .filter(
        (printing) =>
          printing === template || printing.numberFields.length > 0 || plan.test.seats.length === 0,
      )
      .map((printing) => put('printings', printing)),
  ]);
}

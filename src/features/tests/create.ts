import { printingId } from '../../domain/printing';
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
  const test = newTest(title, classId, localPaper());
  const questions = formats.map((format, position) =>
    put('questions', newQuestion(test.id, position, format)),
  );
  await save([put('tests', test), ...questions]);
  return test.id;
}

/** The same questions, key and imported sheet, without the pupils' work. */
export async function copyTest(testId: string, title: string): Promise<Undo> {
  const plan = await loadPlan(testId);
  if (!plan) return save([]);
  const id = newId();
  const copies = plan.questions.map((question) => ({ ...question, id: newId(), testId: id }));
  const template = plan.printings.find((printing) => printing.id === plan.test.templateId);
  const templateCopy = template && {
    ...template,
    id: printingId(id, template.layout),
    testId: id,
    questions: Object.fromEntries(
      plan.questions.flatMap((question, index) => {
        const printed = template.questions[question.id];
        return printed ? [[copies[index].id, printed]] : [];
      }),
    ),
  };
  return save([
    put('tests', { ...plan.test, id, title, seats: [], templateId: templateCopy?.id ?? null }),
    ...copies.map((question) => put('questions', question)),
    ...(templateCopy ? [put('printings', templateCopy)] : []),
  ]);
}

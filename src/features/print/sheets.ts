import { t } from 'i18next';
import { currentPrinting, isPreNamed, type TestPlan } from '../../domain/printing';
import { knownNumbers } from '../../domain/pupils';
import { isAllWritten } from '../../domain/questions/question';
import type { SheetLayout } from '../../domain/sheet/layout';
import type { SheetText } from '../../domain/sheet/shapes';
import { put, save, update } from '../../storage/changes';
import { atomically } from '../../storage/database';
import { loadPlan } from '../../storage/queries';
import { download } from '../../ui/download';
import { testTitle } from '../../ui/wording';

export function seatsFor(plan: TestPlan): string[] {
  const { test, pupils } = plan;
  return isPreNamed(plan) ? [...new Set([...test.seats, ...pupils.map(({ id }) => id)])] : test.seats;
}

function instructionsFor(plan: TestPlan, { pages }: SheetLayout): string {
  if (pages.length > 1 && !isPreNamed(plan)) return t('sheet:everyPage');
  return t(isAllWritten(plan.questions) ? 'sheet:writeInside' : 'sheet:instructions');
}

export function sheetTexts(plan: TestPlan, layout: SheetLayout): SheetText[] {
  const master: SheetText = {
    title: testTitle(plan.test),
    captions: {
      name: t('sheet:name'),
      number: t('sheet:number'),
      version: t('sheet:version'),
      continued: t('sheet:continued'),
      instructions: instructionsFor(plan, layout),
    },
  };
  if (!isPreNamed(plan)) return [master];
  const seats = seatsFor(plan);
  return plan.pupils.map((pupil) => ({
    ...master,
    pupil: { name: pupil.name, number: knownNumbers(pupil)[0] ?? '', seat: seats.indexOf(pupil.id) + 1 },
  }));
}

/** The printing is stored before the PDF exists, so that no paper is ever unknown to the reader. */
export async function downloadSheets(testId: string): Promise<void> {
  const { plan, printing } = await atomically(async () => {
    const plan = (await loadPlan(testId)) as TestPlan;
    const printing = currentPrinting(plan);
    await save([put('printings', printing), update('tests', testId, { seats: seatsFor(plan) })]);
    return { plan, printing };
  });
  const { writeSheetPdf } = await import('../../formats/sheet-pdf');
  const pdf = await writeSheetPdf(printing.layout, sheetTexts(plan, printing.layout));
  download(pdf, t('print:fileName', { title: testTitle(plan.test) }), 'pdf');
}

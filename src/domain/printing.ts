import { numberColumns, type Pupil } from './pupils';
import {
  isAllWritten,
  isBubbled,
  isEssay,
  isWritten,
  type Question,
  roundPoints,
  taskOf,
  type WrittenQuestion,
} from './questions/question';
import { type BubbledFormat, shapeOf } from './questions/registry';
import type { Draft, StoredRecord } from './record';
import { buildLayout } from './sheet/build-layout';
import type { Field, SheetLayout, SheetsPerPage } from './sheet/layout';
import type { PageReading } from './sheet/reading';
import {
  type AnswerShape,
  numberOnSheet,
  SHEET_LIMITS,
  type SheetSpec,
  type WritingShape,
} from './sheet/spec';
import { answerBoxes } from './sheet/writing';
import type { Test } from './test';

/** Where a question is on paper. */
export interface PrintedQuestion {
  fields: string[];
  shape: AnswerShape;
  /** The answer that no mark gives, as on a form with one bubble for yes. */
  unmarked?: string;
}

/** A layout that exists on paper, with what its fields meant then. Later edits to the test leave it alone. */
export interface Printing extends StoredRecord {
  testId: string;
  layout: SheetLayout;
  /** By question id. */
  questions: Record<string, PrintedQuestion>;
  /** By question id: the boxes of each written answer, in order. `page` counts from 1. */
  boxes?: Record<string, { name: string; page: number }[]>;
  numberFields: string[];
  versionField: string | null;
}

export interface TestPlan {
  test: Draft<Test>;
  questions: Draft<Question>[];
  pupils: Draft<Pupil>[];
}

export function printingId(testId: string, layout: SheetLayout): string {
  return `${testId}/${layout.id}`;
}

export function isPreNamed({ test, pupils }: TestPlan): boolean {
  return test.preNamed && pupils.length > 0;
}

export function linesFor(question: Draft<WrittenQuestion>): number {
  if (question.lines) return question.lines;
  if (isEssay(question)) return 25;
  return question.format.type === 'quantity' ? 1 : Math.min(10, Math.ceil(question.markings.A.points) + 1);
}

function writingShape(question: Draft<WrittenQuestion>, { bareBoxes }: Draft<Test>): WritingShape {
  const { context, text, points } = taskOf(question);
  const words = [context, `${text} [${roundPoints(points)}]`].join('\n').trim();
  return { kind: 'writing', lines: linesFor(question), text: bareBoxes ? '' : words };
}

function questionsOnSheet({ test, questions }: TestPlan): Draft<Question>[] {
  return test.boxes ? questions : questions.filter(isBubbled);
}

/** Such a test has nothing to scan: all its questions are written, and no sheet with boxes was printed. */
export function hasNoSheet({ questions, printings }: TestPlan & { printings: Printing[] }): boolean {
  return isAllWritten(questions) && !printings.some(({ boxes }) => boxes);
}

function specOf(plan: TestPlan, perPage: SheetsPerPage): SheetSpec {
  const { test, questions, pupils } = plan;
  const asked = questionsOnSheet(plan);
  const idDigits = pupils.length > 0 ? numberColumns(pupils) : test.idDigits;
  return {
    // With the ids in it, sheets that look alike but hold other questions are told apart.
    testId: [test.id, ...asked.map(({ id }) => id)].join(),
    paper: test.paper,
    perPage,
    questions: asked.map((question) =>
      isWritten(question) ? writingShape(question, test) : shapeOf(question.format as BubbledFormat),
    ),
    numbers: asked.map((question) => questions.indexOf(question) + 1),
    idDigits: isPreNamed(plan) ? 0 : idDigits,
    versions: isAllWritten(questions) ? 1 : test.versions,
  };
}

/** Whether our own sheet has room for these bubbles. Those of an imported sheet may be more, or whole words. */
export function canBePrinted(format: BubbledFormat): boolean {
  const shape = shapeOf(format);
  if (shape.kind === 'number') return shape.columns <= SHEET_LIMITS.numberColumns;
  const { values } = shape;
  return (
    values.length > 1 && values.length <= SHEET_LIMITS.choices && values.every(({ length }) => length === 1)
  );
}

export function fitsPerPage(plan: TestPlan, perPage: SheetsPerPage): boolean {
  return perPage === 1 || buildLayout(specOf(plan, perPage)).pages.length === 1;
}

export function printingOf(testId: string, questionIds: string[], spec: SheetSpec): Draft<Printing> {
  const layout = buildLayout(spec);
  const fields = new Map(layout.outputs.map(({ name, parts }) => [name, parts.map(({ field }) => field)]));
  const fieldsOf = (output: string): string[] => fields.get(output) ?? [];
  const placed = questionIds.map((id, index) => ({
    id,
    name: `q${numberOnSheet(spec, index)}`,
    shape: spec.questions[index],
  }));
  const written = placed.filter(({ shape }) => shape.kind === 'writing');
  const boxes = layout.pages.flatMap((page, at) =>
    answerBoxes(page).map(({ name }) => ({ name, page: at + 1 })),
  );
  return {
    id: printingId(testId, layout),
    testId,
    layout,
    questions: Object.fromEntries(
      placed.flatMap(({ id, name, shape }) =>
        shape.kind === 'writing' ? [] : [[id, { fields: fieldsOf(name), shape }]],
      ),
    ),
    ...(written.length > 0 && {
      boxes: Object.fromEntries(
        written.map(({ id, name }) => [id, boxes.filter((box) => box.name.startsWith(`${name}.`))]),
      ),
    }),
    numberFields: Array.from({ length: spec.idDigits }, (_, index) => fieldsOf(`id${index + 1}`)).flat(),
    versionField: fieldsOf('version')[0] ?? null,
  };
}

/** The sheet that printing the test now would give. */
export function currentPrinting(plan: TestPlan): Draft<Printing> {
  const { test } = plan;
  const spec = specOf(plan, fitsPerPage(plan, test.perPage) ? test.perPage : 1);
  const questionIds = questionsOnSheet(plan).map(({ id }) => id);
  return printingOf(test.id, questionIds, spec);
}

/** Where the question is on this printing, unless it has since become one that those bubbles cannot answer. */
export function printedAs(printing: Draft<Printing>, question: Draft<Question>): PrintedQuestion | undefined {
  const printed: PrintedQuestion | undefined = printing.questions[question.id];
  if (!printed || !isBubbled(question)) return undefined;
  const [then, now] = [printed.shape, shapeOf(question.format)];
  if (then.kind !== 'row' || now.kind !== 'row') return then.kind === now.kind ? printed : undefined;
  return then.values.every((value, index) => value === (now.values[index] ?? value)) ? printed : undefined;
}

/** Whether the question would stop counting on some paper that it counts on now. */
export function leavesPaper(printings: Printing[], question: Question, format: BubbledFormat): boolean {
  return printings.some(
    (printing) => printedAs(printing, question) && !printedAs(printing, { ...question, format }),
  );
}

export interface PlacedField extends Field {
  /** From 1. */
  page: number;
}

const fieldIndexes = new WeakMap<SheetLayout, Map<string, PlacedField>>();

/** A field that is repeated, such as the pupil number, is given as on its first page. */
export function fieldNamed(layout: SheetLayout, name: string): PlacedField {
  let index = fieldIndexes.get(layout);
  if (!index) {
    const placed = layout.pages.flatMap(({ fields }, at) =>
      fields.map((field) => ({ ...field, page: at + 1 })),
    );
    index = new Map(placed.reverse().map((field) => [field.name, field]));
    fieldIndexes.set(layout, index);
  }
  return index.get(name) as PlacedField;
}

export function valuesOf(field: Field): string[] {
  return field.bubbles.map(({ value }) => value);
}

/** The sheets that a photo may show: all that were printed, and the one the test would print now. */
export function readablePrintings(plan: TestPlan & { printings: Printing[] }): Draft<Printing>[] {
  const { test, printings } = plan;
  const stored = printings.filter(
    ({ id, layout }) => id === test.templateId || layout.locator.kind === 'chalkmark',
  );
  if (test.templateId || questionsOnSheet(plan).length === 0) return stored;
  const current = currentPrinting(plan);
  return stored.some(({ id }) => id === current.id) ? stored : [...stored, current];
}

export function printingShown(printings: Draft<Printing>[], { layoutId }: PageReading): Draft<Printing> {
  return printings.find(({ layout }) => layout.id === layoutId) as Draft<Printing>;
}

// Builders for the unit tests.
import type { TestData } from './marking/pages';
import { currentPrinting, type Printing } from './printing';
import type { Pupil } from './pupils';
import { type BubbledQuestion, type Marking, newQuestion, type Question } from './questions/question';
import { BUBBLED_TYPES, type BubbledFormat } from './questions/registry';
import { type Draft, newId, type StoredRecord } from './record';
import type { Decision, Ruling, Scan } from './scan';
import { newTest, type Test } from './test';

let stamps = 0;

export function stamp(): string {
  return String(++stamps).padStart(9, '0');
}

export function stored<T extends StoredRecord>(draft: Draft<T>): T {
  return { ...draft, created: stamp(), changed: {}, deleted: false } as T;
}

export function question(
  key: string,
  format: BubbledFormat = BUBBLED_TYPES.choice.initial,
  marking: Partial<Marking> = {},
): BubbledQuestion {
  const draft = newQuestion('test', 0, format);
  const accepted = key ? [format.type === 'number' ? [key] : [...key]] : [];
  return stored({ ...draft, markings: { A: { ...draft.markings.A, accepted, ...marking } } });
}

export function pupil(number: string, assignedNumber?: string): Pupil {
  return stored({ id: newId(), classId: 'class', name: `Pupil ${number}`, number, assignedNumber });
}

export function printed(questions: Question[], pupils: Pupil[] = [], settings: Partial<Test> = {}): TestData {
  const test = stored<Test>({ ...newTest('Test', 'class', 'a4'), ...settings });
  const printings = [stored<Printing>(currentPrinting({ test, questions, pupils }))];
  return { test, questions, pupils, leavers: [], printings, scans: [], decisions: [], answers: [] };
}

/** `marks` is by field, with `?` after a doubtful reading. Its `id` is spread over the number's columns. */
export function addScan(
  data: TestData,
  { id = '', ...marks }: Record<string, string>,
  place: Partial<Scan> = {},
): Scan {
  const printing = data.printings.at(-1) as Printing;
  const { page = 1 } = place;
  const fields = printing.layout.pages[page - 1].fields.map(({ name }) => {
    const text = marks[name] ?? id[printing.numberFields.indexOf(name)]?.trim() ?? '';
    return [
      name,
      { marked: [...text.replace('?', '')], doubtful: text.endsWith('?'), shift: { x: 0, y: 0 } },
    ];
  });
  const scan = stored<Scan>({
    id: newId(),
    testId: data.test.id,
    printingId: printing.id,
    fileName: `${data.scans.length + 1}.jpg`,
    digest: newId(),
    page,
    fields: Object.fromEntries(fields),
    ...place,
  });
  data.scans.push(scan);
  return scan;
}

export function rule(data: TestData, ...rulings: Ruling[]): void {
  data.decisions.push(
    ...rulings.map((ruling) => stored<Decision>({ id: newId(), testId: data.test.id, ruling })),
  );
}

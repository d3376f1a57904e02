import { buildLayout } from '../src/domain/sheet/build-layout';
import type { SheetLayout } from '../src/domain/sheet/layout';
import type { AnswerShape, SheetSpec } from '../src/domain/sheet/spec';

export const rows = (count: number, values: string): AnswerShape[] =>
  Array(count).fill({ kind: 'row', values: [...values] });

const NUMBER: AnswerShape = { kind: 'number', columns: 4, signed: true, decimal: true };

const SPECS: Record<string, Partial<SheetSpec> & Pick<SheetSpec, 'questions'>> = {
  '20 × 4, A4': { questions: rows(20, 'ABCD') },
  '50 × 5, Letter, 4 versions': { questions: rows(50, 'ABCDE'), paper: 'letter', versions: 4, idDigits: 6 },
  '100 × 4, A4': { questions: rows(100, 'ABCD') },
  '200 × 6, A4, several pages': { questions: rows(200, 'ABCDEF') },
  'mixed with numbers, A4': { questions: [...rows(12, 'ABCD'), ...rows(8, 'TF'), NUMBER, NUMBER] },
  '40 × 4, Letter, pre-named': { questions: rows(40, 'ABCD'), paper: 'letter', idDigits: 0 },
  '15 × 4, 2 to a page': { questions: rows(15, 'ABCD'), perPage: 2, idDigits: 3 },
  '10 × 4, 4 to a page': { questions: rows(10, 'ABCD'), perPage: 4, idDigits: 2 },
};

export interface SimulatedSheet {
  name: string;
  layout: SheetLayout;
  preNamed: boolean;
}

export const SHEETS: SimulatedSheet[] = Object.entries(SPECS).map(([name, spec]) => ({
  name,
  layout: buildLayout({ testId: name, paper: 'a4', perPage: 1, idDigits: 4, versions: 1, ...spec }),
  preNamed: spec.idDigits === 0,
}));

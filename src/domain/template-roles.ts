import { fieldNamed, type PrintedQuestion, type Printing, printingId, valuesOf } from './printing';
import { isBubbled, isWritten, newQuestion, type Question, VERSIONS } from './questions/question';
import type { BubbledFormat } from './questions/registry';
import { shapeOf } from './questions/registry';
import type { Draft } from './record';
import type { Output, SheetLayout } from './sheet/layout';

export type OutputRole = 'question' | 'number' | 'version' | 'unused';
export type OutputRoles = Record<string, OutputRole>;

const PUPIL_NUMBER_NAME = /roll|student|pupil|candidate|admission|(^|[^a-z])(id|reg)([^a-z]|$)/i;

export function outputBubbles(layout: SheetLayout, output: Output): string[][] {
  return output.parts.map(({ field }) => valuesOf(fieldNamed(layout, field)));
}

export function possibleRoles(layout: SheetLayout, output: Output): OutputRole[] {
  const [first, ...others] = outputBubbles(layout, output);
  const canBeVersion = others.length === 0 && first.length > 1 && first.length <= VERSIONS.length;
  return canBeVersion ? ['question', 'number', 'version', 'unused'] : ['question', 'number', 'unused'];
}

/** A first guess from the outputs' names, which the teacher corrects. */
export function guessRoles(layout: SheetLayout): OutputRoles {
  const isNumbered = ({ name }: Output): boolean => /\d/.test(name);
  const mostAreNumbered = layout.outputs.filter(isNumbered).length > layout.outputs.length / 2;
  const roleOf = (output: Output): OutputRole => {
    const hasDigits = outputBubbles(layout, output).some((values) => values.includes('9'));
    if (hasDigits && PUPIL_NUMBER_NAME.test(output.name)) return 'number';
    return mostAreNumbered && !isNumbered(output) ? 'unused' : 'question';
  };
  return Object.fromEntries(layout.outputs.map((output) => [output.name, roleOf(output)]));
}

/** The roles that a stored printing was made with. */
export function rolesOf(printing: Printing, questions: Question[]): OutputRoles {
  const asked = new Set(questions.flatMap(({ id }) => printing.questions[id]?.fields ?? []));
  const roleOf = (field: string): OutputRole => {
    if (printing.numberFields.includes(field)) return 'number';
    if (printing.versionField === field) return 'version';
    return asked.has(field) ? 'question' : 'unused';
  };
  return Object.fromEntries(printing.layout.outputs.map(({ name, parts }) => [name, roleOf(parts[0].field)]));
}

interface SheetQuestion extends Omit<PrintedQuestion, 'shape'> {
  label: string;
  format: BubbledFormat;
}

/** Columns of digits make one number. Any other output gives a question for each of its fields. */
function questionsOf(layout: SheetLayout, output: Output): SheetQuestion[] {
  const bubbles = outputBubbles(layout, output);
  const all = bubbles.flat();
  if (bubbles.length > 1 && all.every((value) => /^[\d.-]$/.test(value))) {
    const [signed, decimal] = [all.includes('-'), all.includes('.')];
    const format = { type: 'number', columns: bubbles.length, signed, decimal, tolerance: 0 } as const;
    return [{ label: output.name, format, fields: output.parts.map(({ field }) => field) }];
  }
  return output.parts.map(({ field, empty }, index) => {
    const unmarked = bubbles[index].length === 1 && empty !== '' ? empty : undefined;
    return {
      label: bubbles.length > 1 ? field : output.name,
      format: { type: 'choice', values: unmarked ? [...bubbles[index], unmarked] : bubbles[index] },
      fields: [field],
      unmarked,
    };
  });
}

/**
 * The printing and questions that an imported sheet gives. Questions of `existing` that it has too are reused, and
 * the written ones follow them.
 */
export function adoptTemplate(
  testId: string,
  layout: SheetLayout,
  roles: OutputRoles,
  existing: Draft<Question>[],
): { printing: Draft<Printing>; questions: Draft<Question>[] } {
  const withRole = (role: OutputRole): Output[] => layout.outputs.filter(({ name }) => roles[name] === role);
  const fieldsWith = (role: OutputRole): string[] =>
    withRole(role).flatMap(({ parts }) => parts.map(({ field }) => field));
  const printed: Printing['questions'] = {};
  const bubbled = existing.filter(isBubbled);
  const questions = withRole('question')
    .flatMap((output) => questionsOf(layout, output))
    .map(({ label, format, ...place }, position) => {
      const shape = shapeOf(format);
      // A key set before the import stays with the question of the same number.
      const same = bubbled.find(
        (other, index) =>
          (other.label ? other.label === label : index === position) &&
          JSON.stringify(shapeOf(other.format)) === JSON.stringify(shape),
      );
      const question = { ...(same ?? newQuestion(testId, position, format)), position, label };
      printed[question.id] = { ...place, shape };
      return question;
    });
  const written = existing
    .filter(isWritten)
    .map((question, index) => ({ ...question, position: questions.length + index }));
  return {
    questions: [...questions, ...written],
    printing: {
      id: printingId(testId, layout),
      testId,
      layout,
      questions: printed,
      numberFields: fieldsWith('number'),
      versionField: fieldsWith('version')[0] ?? null,
    },
  };
}

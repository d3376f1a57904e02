import type { Answer, Interpretation } from './question-type';

export function letters(count: number): string[] {
  return Array.from({ length: count }, (_, index) => String.fromCharCode(65 + index));
}

export function sameAnswer(a: Answer, b: Answer): boolean {
  return a.length === b.length && a.every((value) => b.includes(value));
}

export function exactCredit(answer: Answer, accepted: Answer): number {
  return Number(sameAnswer(answer, accepted));
}

export function interpretSingle([answer]: string[][]): Interpretation {
  return answer.length > 1 ? { answer, fault: 'double' } : { answer };
}

/** Reads `b`, `AC` or one longer value, such as `yes`, as values of a row. */
export function parseRow(text: string, values: string[]): Answer | null {
  const wanted = text.trim().toUpperCase();
  const whole = values.find((value) => value.toUpperCase() === wanted);
  if (whole) return [whole];
  const answer = values.filter((value) => value.length === 1 && wanted.includes(value.toUpperCase()));
  return answer.length > 0 && answer.length === wanted.length ? answer : null;
}

export function parseSingle(text: string, values: string[]): Answer | null {
  const answer = parseRow(text, values);
  return answer?.length === 1 ? answer : null;
}

/** The answer after a click on one bubble: it replaces the mark, or with `several` joins the marks. */
export function afterClick(answer: Answer, value: string, values: string[], several: boolean): Answer {
  if (several) return values.filter((other) => (other === value) !== answer.includes(other));
  return sameAnswer(answer, [value]) ? [] : [value];
}

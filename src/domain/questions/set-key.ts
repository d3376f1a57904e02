import type { Draft } from '../record';
import { SHEET_LIMITS } from '../sheet/spec';
import { newQuestion, type Question, VERSIONS, type Version, withFormat, withMarking } from './question';
import { QUESTION_TYPES, type QuestionFormat, typeOf, withType } from './registry';
import { letters } from './rows';

export interface KeyLine {
  version: Version;
  /** From 1. */
  question: number;
  answers: string[];
  points?: number;
}

export type KeyOutcome =
  | { questions: Draft<Question>[]; versions: number }
  /** Nothing is set unless every line can be. */
  | { problem: 'no-such-question' | 'no-such-answer'; line: KeyLine };

/** The formats to try for a question, the least change first. */
function candidates(format: QuestionFormat, answers: string[], shapeIsFree: boolean): QuestionFormat[] {
  const sameBubbles = 'values' in format ? [format, withType(format, 'select-all')] : [format];
  if (!shapeIsFree) return sameBubbles;
  const wider = [4, 5, SHEET_LIMITS.choices].flatMap((count): QuestionFormat[] => {
    const choice = { type: 'choice', values: letters(count) } as const;
    return [choice, withType(choice, 'select-all')];
  });
  const number = {
    ...QUESTION_TYPES.number.initial,
    columns: Math.min(SHEET_LIMITS.numberColumns, Math.max(3, ...answers.map(({ length }) => length))),
    signed: answers.some((answer) => answer.startsWith('-')),
  };
  return [...sameBubbles, ...wider, number];
}

/**
 * The questions with a typed or imported key. While `shapeIsFree`, which is until there is paper, the key may
 * add questions and change their type. In a key that has a T, an F that is no option means false.
 */
export function setKey(
  testId: string,
  current: Draft<Question>[],
  lines: KeyLine[],
  shapeIsFree: boolean,
): KeyOutcome {
  const questions = [...current];
  const hasTrue = lines.some(({ answers }) => answers.includes('T'));
  const trueFalse = hasTrue && shapeIsFree ? [QUESTION_TYPES['true-false'].initial] : [];

  for (const line of lines) {
    const { version, question: number, answers, points } = line;
    if (number > questions.length && !shapeIsFree) return { problem: 'no-such-question', line };
    while (number > questions.length) {
      const last = current.at(-1);
      const format = last?.format.type === 'choice' ? last.format : QUESTION_TYPES.choice.initial;
      questions.push(newQuestion(testId, (questions.at(-1)?.position ?? 0) + 1, format));
    }
    const question = questions[number - 1];
    const format = [question.format, ...trueFalse, ...candidates(question.format, answers, shapeIsFree)].find(
      (candidate) => answers.every((text) => typeOf(candidate).parse(text, candidate)),
    );
    if (!format) return { problem: 'no-such-answer', line };
    const accepted = answers.map((text) => typeOf(format).parse(text, format) ?? []);
    const marking = points === undefined ? { accepted } : { accepted, points };
    const markings = withMarking(withFormat(question, format), [version], marking);
    questions[number - 1] = { ...question, format, markings };
  }
  return { questions, versions: 1 + Math.max(0, ...lines.map(({ version }) => VERSIONS.indexOf(version))) };
}

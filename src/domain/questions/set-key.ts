import type { Draft } from '../record';
import { SHEET_LIMITS } from '../sheet/spec';
import { type Test, versionsOf } from '../test';
import {
  isBubbled,
  markingOf,
  newQuestion,
  nextPosition,
  type Question,
  VERSIONS,
  type Version,
  withFormat,
  withMarking,
} from './question';
import { BUBBLED_TYPES, type BubbledFormat, canBeGiven, shapeOf, typeOf, withType } from './registry';
import { letters } from './rows';

export interface KeyEntry {
  version: Version;
  /** From 1. */
  question: number;
  /** Each accepted answer: `AB` means both bubbles, `T` and `F` true and false, and a number has a decimal point. */
  answers: string[];
  points?: number;
  /** The key gave no numbers, so `question` is only the answer's place in it. */
  counted?: boolean;
}

export type KeyOutcome =
  | { questions: Draft<Question>[]; versions: number }
  /** Nothing is set unless every line can be. */
  | { problem: 'no-such-question' | 'no-such-answer' | 'written' | 'versions-differ'; line: KeyEntry };

/** The formats to try for a question, the least change first. */
function candidates(format: BubbledFormat, answers: string[], shapeIsFree: boolean): BubbledFormat[] {
  const sameBubbles = 'values' in format ? [format, withType(format, 'select-all')] : [format];
  if (!shapeIsFree) return sameBubbles;
  const wider = [4, 5, SHEET_LIMITS.choices].flatMap((count): BubbledFormat[] => {
    const choice = { type: 'choice', values: letters(count) } as const;
    return [choice, withType(choice, 'select-all')];
  });
  const number = {
    ...(format.type === 'number' ? format : BUBBLED_TYPES.number.initial),
    decimal: true,
    columns: Math.min(SHEET_LIMITS.numberColumns, Math.max(3, ...answers.map(({ length }) => length))),
    signed: answers.some((answer) => answer.startsWith('-')),
  };
  return [...sameBubbles, ...wider, number];
}

/** The first format in which pupils can give every answer, or else the first that can hold them as a key. */
function formatFor(formats: BubbledFormat[], answers: string[]): BubbledFormat | undefined {
  const possible = formats.filter((format) => answers.every((text) => typeOf(format).parse(text, format)));
  const fits = (format: BubbledFormat): boolean =>
    answers.every((text) => canBeGiven(typeOf(format).parse(text, format) ?? [], format, shapeOf(format)));
  return possible.find(fits) ?? possible[0];
}

/** An unbroken run of answers goes to the bubbled questions in turn, past the written ones. */
function pastWritten(questions: Draft<Question>[], lines: KeyEntry[]): KeyEntry[] {
  const numbers = questions.flatMap((question, index) => (isBubbled(question) ? index + 1 : []));
  const written = questions.length - numbers.length;
  const isRun = (version: Version): boolean =>
    lines
      .filter((line) => line.version === version)
      .every(({ counted, question }, at) => counted && question === at + 1);
  const runs = VERSIONS.filter(isRun);
  return lines.map((line) =>
    runs.includes(line.version)
      ? { ...line, question: numbers[line.question - 1] ?? line.question + written }
      : line,
  );
}

/** The lines by the index of their question. An imported sheet may have numbers of its own, such as q21 to q40. */
function linesByIndex(questions: Draft<Question>[], lines: KeyEntry[]): Map<number, KeyEntry[]> {
  const numbers = questions.map(({ label = '' }) => Number(/^\D*(\d+)$/.exec(label)?.[1]));
  const namesLabels = lines.every(
    ({ question }) => numbers.filter((other) => other === question).length === 1,
  );
  const byIndex = new Map<number, KeyEntry[]>();
  for (const line of lines) {
    const index = namesLabels ? numbers.indexOf(line.question) : line.question - 1;
    byIndex.set(index, [...(byIndex.get(index) ?? []), line]);
  }
  return byIndex;
}

/**
 * The questions with a typed or imported key. While `shapeIsFree`, which is until there is paper, the key may
 * add questions and change their type. In a key that has a T, an F that is no option means false.
 */
export function setKey(
  test: Pick<Test, 'id' | 'versions'>,
  current: Draft<Question>[],
  lines: KeyEntry[],
  shapeIsFree: boolean,
): KeyOutcome {
  const questions = [...current];
  const versions = Math.max(test.versions, ...lines.map(({ version }) => VERSIONS.indexOf(version) + 1));
  const hasTrue = lines.some(({ answers }) => answers.includes('T'));
  const trueFalse = hasTrue && shapeIsFree ? [BUBBLED_TYPES['true-false'].initial] : [];

  for (const [index, own] of linesByIndex(current, pastWritten(current, lines))) {
    const canBeAdded = shapeIsFree && index < SHEET_LIMITS.questions;
    if (index >= questions.length && !canBeAdded) return { problem: 'no-such-question', line: own[0] };
    while (index >= questions.length) {
      const last = current.findLast(isBubbled);
      const format = last?.format.type === 'choice' ? last.format : BUBBLED_TYPES.choice.initial;
      questions.push(newQuestion(test.id, nextPosition(questions), format));
    }
    const question = questions[index];
    if (!isBubbled(question)) return { problem: 'written', line: own[0] };
    const fitting = (answers: string[]): BubbledFormat | undefined =>
      formatFor(
        [question.format, ...trueFalse, ...candidates(question.format, answers, shapeIsFree)],
        answers,
      );
    const impossible = own.find(({ answers }) => !fitting(answers));
    if (impossible) return { problem: 'no-such-answer', line: impossible };

    // The versions share one format, so it has to suit the keys that stay as well.
    const keys = versionsOf({ versions })
      .map(
        (version) =>
          own.find((line) => line.version === version)?.answers ??
          markingOf(question, version).accepted.map((answer) => answer.join('')),
      )
      .filter((answers) => answers.length > 0);
    const format = fitting(keys.flat());
    // Or else two marks would earn part of the points in a version where this is a single choice.
    const isMixed =
      format?.type === 'select-all' && keys.some((answers) => fitting(answers)?.type === 'choice');
    if (!format || isMixed) return { problem: 'versions-differ', line: own[0] };

    let { markings } = withFormat(question, format);
    for (const { version, answers, points } of own) {
      const accepted = answers.map((text) => typeOf(format).parse(text, format) ?? []);
      markings = withMarking(
        { markings },
        [version],
        points === undefined ? { accepted } : { accepted, points },
      );
    }
    questions[index] = { ...question, format, markings };
  }
  return { questions, versions };
}

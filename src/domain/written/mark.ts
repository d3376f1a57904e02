import CRC32 from 'crc-32';
import { type TraitMarks, weightedMark } from '../questions/essay/rubric';
import type { WrittenAnswer, WrittenMark } from './answer';
import { possibleMarks, type Task } from './task';

/** A blank answer is worth nothing, and nobody is asked about it. Writing that was not read is not blank. */
export function isBlank({ text, handwriting }: Pick<WrittenAnswer, 'text' | 'handwriting'>): boolean {
  return handwriting ? handwriting.legibility === 'blank' : text.trim() === '';
}

export const isAwaited = (answer: Pick<WrittenAnswer, 'text' | 'awaited'>): boolean =>
  answer.awaited === true && isBlank(answer);

/** Spaces and line breaks change when text passes through a spreadsheet. */
export function sameText(a: string, b: string): boolean {
  const words = (text: string): string => text.trim().replace(/\s+/g, ' ');
  return a === b || words(a) === words(b);
}

const schemes = new WeakMap<Task, number>();

/** Equal for as long as the same answers are right, whatever the question is worth. */
export function schemeOf(task: Task): number {
  const { modelAnswers, keyIdeas, points, notation, quantity: rules, rubric, lowest } = task;
  const scheme =
    schemes.get(task) ??
    CRC32.str(
      JSON.stringify([
        modelAnswers.map((model) => [model.text, model.points < points && model.points]),
        keyIdeas.map((idea) => [idea.text, idea.points < points && idea.points]),
        rules && [rules.tolerance.kind, rules.tolerance.amount, rules.needsUnit, rules.numberPoints],
        modelAnswers.some(({ text }) => /\p{Nd}/u.test(text)) && notation?.decimal,
        ...(rubric
          ? [task.text, task.context, lowest, rubric.map(({ id, measure }) => `${id} ${measure}`).sort()]
          : []),
      ]),
    );
  schemes.set(task, scheme);
  return scheme;
}

/** It was accepted unseen, and the teacher has since changed what is right. */
export const isOfOldScheme = ({ scheme }: WrittenMark, task: Task): boolean =>
  scheme !== undefined && scheme !== schemeOf(task);

/**
 * When the question's points change, a mark keeps its share of them, as a bubbled answer does: 1 of 2 becomes
 * 2 of 4. Undefined where that share is no mark that the teacher could give, as 1.5 of 3 in whole marks.
 */
function rescaled(points: number, outOf: number, task: Task): number | undefined {
  if (outOf === task.points) return points;
  const share = (points * task.points) / outOf;
  return possibleMarks(task).find((possible) => Math.abs(possible - share) < 1e-6);
}

/** Those of a mark's traits that the rubric still has, on its scale as it is now. */
export function standingTraits({ traits = {}, outOf }: WrittenMark, task: Task): TraitMarks {
  const marks = (task.rubric ?? []).map(({ id }) => [
    id,
    id in traits ? rescaled(traits[id], outOf, task) : undefined,
  ]);
  return Object.fromEntries(marks.filter(([, points]) => points !== undefined));
}

/** The mark on the question's points and rubric as they are now. */
function refitted(mark: WrittenMark, task: Task): WrittenMark | null {
  if (mark.traits && task.rubric?.length) {
    const traits = standingTraits(mark, task);
    const points = weightedMark(traits, task.rubric, task);
    return points === null ? null : { ...mark, points, traits, outOf: task.points };
  }
  if (mark.outOf === task.points) return mark;
  const points = rescaled(mark.points, mark.outOf, task);
  return points === undefined ? null : { ...mark, points, outOf: task.points };
}

/** Equal for as long as the same comments would be built. */
export const commentBasis = (text: string, points: number, task: Task): number =>
  CRC32.str(JSON.stringify([text, points / task.points, task.text, task.context]));

/**
 * The mark that counts now. Null if there is none, if the answer has been rewritten since, if it is of an old scheme,
 * if it does not fit the question's points, or if it was given by traits and the rubric has one that it lacks.
 * It is without comments that were built for other words, another prompt or another mark.
 */
export function currentMark(
  { text, mark }: Pick<WrittenAnswer, 'text' | 'mark'>,
  task: Task,
): WrittenMark | null {
  if (!mark || !sameText(mark.text, text) || isOfOldScheme(mark, task)) return null;
  const now = refitted(mark, task);
  if (now?.builtOn === undefined || now.builtOn === commentBasis(text, now.points, task)) return now;
  return { ...now, built: undefined };
}

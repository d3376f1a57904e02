import type { LayoutPage, WritingBox } from './layout';

export const LINE_HEIGHT = 9;
export const RULE_STROKE = 0.12;
/** Nothing is printed this near an answer's box, so that writing may stray out of it. */
export const WRITING_MARGIN = 3;

export type AnswerBox = Required<WritingBox>;

export function answerBoxes({ writingBoxes }: LayoutPage): AnswerBox[] {
  return writingBoxes.filter((box): box is AnswerBox => box.lines !== undefined);
}

/** The heights of the rules inside the box, from the top. */
export function rulesOf({ y, height, lines = 1 }: WritingBox): number[] {
  return Array.from({ length: lines - 1 }, (_, index) => y + ((index + 1) * height) / lines);
}

// What keeps a likely mark from being called sure.
import { hasFault } from '../../../src/domain/quantities/reasons';
import type { Flag, Reading } from '../../../src/domain/written/suggestion';
import { fullAnswers, type Task } from '../../../src/domain/written/task';
import { isInEnglish } from '../text/task-words';
import { caseChecker } from './wording';

/** The answer may be a good one that the signals cannot read. */
const UNREADABLE: (Flag | undefined)[] = ['other-language', 'too-long', 'unread'];

export const isReadable = ({ evidence }: Reading): boolean => !UNREADABLE.includes(evidence.flag);

/** `given` are the marks that the teacher has used for this question. */
export function mayBeSure(task: Task): (reading: Reading, mark: number, given: Set<number>) => boolean {
  const isMiscased = caseChecker(fullAnswers(task));
  // The chances are calibrated on English answers alone.
  const isCalibrated = task.methods.mode === 'learned' && isInEnglish(task);
  const hasPartMarks = task.step < task.points;
  return (reading, mark, given) => {
    if (!isCalibrated || !isReadable(reading)) return false;
    if (reading.evidence.flag) return mark === 0;
    if (mark > 0 && isMiscased(reading.restated ?? reading.text)) return false;
    const { quantities } = reading.evidence;
    if (quantities?.doubt === 'separator' || (mark > 0 && hasFault(quantities))) return false;
    // Teachers differ widely in what they give for an attempt, so they must have shown it first.
    return !hasPartMarks || mark === task.points || given.has(mark);
  };
}

import { t } from 'i18next';
import type { WrittenAnswer } from '../domain/written/answer';
import { remarksOn } from '../domain/written/feedback';
import { generatedFor, LINE } from '../domain/written/generated';
import { currentMark, isBlank } from '../domain/written/mark';
import type { Task } from '../domain/written/task';
import { comparisonText } from './quantity-wording';

/** The line built from the mark and the evidence. Empty while there is no mark. */
function builtFeedback(answer: WrittenAnswer, task: Task): string {
  if (isBlank(answer)) return t('feedback:blank');
  const mark = currentMark(answer, task);
  if (!mark) return '';
  return remarksOn(mark.points, task, answer.grounds)
    .map(({ kind, about = [], comparison }) =>
      comparison
        ? comparisonText(comparison, 'pupil')
        : t(`feedback:${kind}`, { list: about.map((text) => t('feedback:quoted', { text })).join(', ') }),
    )
    .join(' ');
}

/** What stands until the teacher words it themselves. */
export function suggestedFeedback(answer: WrittenAnswer, task: Task): string {
  return generatedFor(answer, task)[LINE] ?? builtFeedback(answer, task);
}

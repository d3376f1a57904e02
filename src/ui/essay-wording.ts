import { t } from 'i18next';
import type { Trait } from '../domain/essays/task';
import type { Criterion } from '../domain/questions/essay/rubric';
import type { WrittenAnswer } from '../domain/written/answer';
import { type EssayComment, keptComments, SECTIONS, spansOf } from '../domain/written/essay-comments';
import { generatedFor, reworded } from '../domain/written/generated';
import type { Task } from '../domain/written/task';
import { excerpt } from './wording';

const QUOTED_PHRASE = /“(?:[^\s”]+ ){4}[^”]+”/;

/** The teacher's name for a trait, or else the usual one. `index` is its place in the rubric. */
export function traitName({ name, measure }: Criterion, index: number): string {
  const usual = measure && measure !== 'overall' ? measure : 'own';
  return name.trim() || t(`questions:essay.trait.${usual}`, { number: index + 1 });
}

/** The name of the rubric's trait that follows this measure, or else the usual one. */
export function measureName(measure: Trait, { rubric = [] }: Task): string {
  const own = rubric.find((criterion) => criterion.measure === measure)?.name.trim();
  return own || t(`questions:essay.trait.${measure}`);
}

/** The comments that stand, on screen and in every export. */
export function commentsOn(answer: WrittenAnswer, task: Task, built: EssayComment[] = []): EssayComment[] {
  return keptComments(reworded(built, generatedFor(answer, task)), answer.commentEdits);
}

/** The start of a comment's first passage, in quotation marks. Empty if the essay has none of them. */
export function quotedPassage({ passages }: EssayComment, essay: string): string {
  const [span] = spansOf(passages, essay);
  if (!span) return '';
  return t('feedback:quoted', { text: excerpt(essay.slice(span.start, span.end).replace(/\s+/g, ' ')) });
}

/** The kept comments as one text. A file has no highlights, so each that quotes no phrase gains its passage. */
export function essayFeedback(answer: WrittenAnswer, task: Task, built?: EssayComment[]): string {
  const worded = commentsOn(answer, task, built).filter(({ text }) => text.trim());
  function quoting(comment: EssayComment): string {
    const [text, passage] = [comment.text.trim(), quotedPassage(comment, answer.text)];
    const quotesAlready = text.includes(passage) || QUOTED_PHRASE.test(text);
    return quotesAlready ? text : t('essays:comments.withPassage', { text, passage });
  }
  return SECTIONS.flatMap((section) => {
    const comments = worded
      .filter((comment) => comment.section === section)
      .map(quoting)
      .join(' ');
    return comments
      ? t('essays:comments.section', { section: t(`essays:section.${section}`), comments })
      : [];
  }).join('\n');
}

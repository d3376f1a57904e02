import { t } from 'i18next';
import { justify } from '../../domain/essays/justify';
import { isVerbatim, markedOn } from '../../domain/handwriting/trust';
import { scaleOf } from '../../domain/questions/essay/rubric';
import type { WrittenMark } from '../../domain/written/answer';
import {
  builtId,
  type CommentEdits,
  type EssayComment,
  passagesAt,
  SECTIONS,
} from '../../domain/written/essay-comments';
import { commentBasis, schemeOf } from '../../domain/written/mark';
import type { Task } from '../../domain/written/task';
import { type Change, update } from '../../storage/changes';
import { type Essay, isSure } from './essays';

/** The comments that go with this mark. Undefined until the essay is read. */
export function builtFor(
  { answer, reading, flag }: Essay,
  mark: number,
  task: Task,
): EssayComment[] | undefined {
  if (!reading || reading.flag === 'unread') return undefined;
  const justification = justify(reading, {
    mark,
    scale: scaleOf(task),
    flag: isVerbatim(answer) ? flag : undefined,
  });
  // Spelling is not judged from words that may be misread, nor paragraphs from a transcript, which has none.
  const isFair = ({ kind, trait }: { kind: string; trait?: string }): boolean =>
    (trait !== 'conventions' || isVerbatim(answer)) && !(answer.handwriting && kind.includes('paragraph'));
  return SECTIONS.flatMap((section) =>
    justification[section].filter(isFair).map(({ kind, trait, spans, values }, at, all) => ({
      id: builtId(section, kind, all.slice(0, at).filter((other) => other.kind === kind).length),
      section,
      trait,
      text: t(`justifications:${kind}`, { replace: values, count: values.count as number | undefined }),
      passages: passagesAt(reading.text, spans),
    })),
  );
}

function commentsFor(essay: Essay, mark: number, task: Task): Pick<WrittenMark, 'built' | 'builtOn'> {
  return { built: builtFor(essay, mark, task), builtOn: commentBasis(essay.answer.text, mark, task) };
}

export function marking(
  essay: Essay,
  verdict: Pick<WrittenMark, 'points' | 'traits' | 'source' | 'scheme'>,
  task: Task,
): Change {
  const { id, answer, suggestion } = essay;
  const comments = commentsFor(essay, verdict.points, task);
  return update('answers', id, {
    mark: {
      ...verdict,
      outOf: task.points,
      suggested: suggestion?.mark ?? null,
      ...markedOn(answer),
      ...comments,
    },
  });
}

export function acceptingSure(essays: Essay[], task: Task): Change[] {
  return essays.filter(isSure).flatMap((essay) => {
    if (!essay.suggestion) return [];
    const { mark: points, traits } = essay.suggestion;
    const byTraits = task.rubric?.length ? { traits } : {};
    return marking(essay, { points, ...byTraits, source: 'accepted', scheme: schemeOf(task) }, task);
  });
}

/** For essays that were marked before they were read, or whose comments are out of date. */
export function lateComments(essays: Essay[], task: Task): Change[] {
  return essays.flatMap((essay) => {
    const { id, mark, answer, suggestion } = essay;
    const comments = mark && !mark.built && suggestion ? commentsFor(essay, mark.points, task) : undefined;
    if (!comments?.built) return [];
    return update('answers', id, (now) =>
      now.mark && now.changed.mark === answer.changed.mark ? { mark: { ...now.mark, ...comments } } : {},
    );
  });
}

export function editingComments({ id }: Essay, edit: (edits: CommentEdits) => CommentEdits): Change {
  return update('answers', id, (now) => ({ commentEdits: edit(now.commentEdits ?? {}) }));
}

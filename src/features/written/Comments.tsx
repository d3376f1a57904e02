import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { WrittenQuestion } from '../../domain/questions/question';
import { byCreation, living, newId } from '../../domain/record';
import type { Comment } from '../../domain/written/answer';
import type { Entry } from '../../domain/written/piles';
import { type Change, put, remove, save, update } from '../../storage/changes';
import { db } from '../../storage/database';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox, LiveInput } from '../../ui/fields';
import { undoable } from '../../ui/toasts';

export function useComments(questionId: string): Comment[] {
  const load = async (): Promise<Comment[]> =>
    living(await db.comments.where({ questionId }).toArray()).sort(byCreation);
  return useLiveQuery(load, [questionId], []);
}

function giving(entries: Entry[], commentId: string, isGiven: boolean): Change[] {
  return entries.map(({ answer }) =>
    update('answers', answer.id, ({ comments }) => ({
      comments: [...comments.filter((id) => id !== commentId), ...(isGiven ? [commentId] : [])],
    })),
  );
}

function CommentEditor({ comment: { id, text } }: { comment: Comment }): ReactNode {
  return (
    <div className="row">
      <div className="grow">
        <LiveInput
          aria-label={t('written:comments.wording')}
          dir="auto"
          value={text}
          onText={(typed) =>
            typed.trim() ? save([update('comments', id, { text: typed })]) : t('written:comments.empty')
          }
        />
      </div>
      <IconButton
        icon={Trash2}
        label={t('common:deleteNamed', { name: text })}
        onClick={() => undoable(t('written:comments.deleted'), save([remove('comments', id)]))}
      />
    </div>
  );
}

interface Props {
  question: WrittenQuestion;
  comments: Comment[];
  entries: Entry[];
}

/** Written once for the question, and ticked for any of its answers. */
export function Comments({ question, comments, entries }: Props): ReactNode {
  const draftKey = `chalkmark-comment-${question.id}`;
  const [draft, setDraft] = useState(() => localStorage.getItem(draftKey) ?? '');
  const [isEditing, setEditing] = useState(false);

  function keepDraft(text: string): void {
    setDraft(text);
    if (text) localStorage.setItem(draftKey, text);
    else localStorage.removeItem(draftKey);
  }

  async function add(): Promise<void> {
    const text = draft.trim();
    const id = comments.find((comment) => comment.text === text)?.id ?? newId();
    const comment = { id, testId: question.testId, questionId: question.id, text };
    keepDraft('');
    await undoable(
      t('written:comments.added'),
      save([put('comments', comment), ...giving(entries, id, true)]),
    );
  }

  return (
    <fieldset className="stack tight">
      <legend className="field-label">{t('written:comments.title')}</legend>
      {comments.map((comment) => {
        if (isEditing) return <CommentEditor key={comment.id} comment={comment} />;
        const count = entries.filter(({ answer }) => answer.comments.includes(comment.id)).length;
        const isPartial = count > 0 && count < entries.length;
        return (
          <Checkbox
            key={comment.id}
            label={isPartial ? t('written:comments.some', { text: comment.text, count }) : comment.text}
            checked={count === entries.length}
            onChange={(isGiven) => save(giving(entries, comment.id, isGiven))}
          />
        );
      })}
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (!draft.trim()) return;
          // So that the next digit marks the pile, and is not typed here.
          event.currentTarget.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
          void add();
        }}
      >
        <input
          className="input grow comment-draft"
          dir="auto"
          autoComplete="off"
          aria-label={t('written:comments.new')}
          placeholder={t('written:comments.placeholder')}
          value={draft}
          onChange={({ target }) => keepDraft(target.value)}
        />
        <Button type="submit" icon={Plus} disabled={!draft.trim()}>
          {t('written:comments.add')}
        </Button>
        {comments.length > 0 && (
          <Button variant="quiet" onClick={() => setEditing(!isEditing)}>
            {t(isEditing ? 'common:done' : 'written:comments.edit')}
          </Button>
        )}
      </form>
    </fieldset>
  );
}

import { t } from 'i18next';
import { Plus, RotateCcw, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newId } from '../../domain/record';
import {
  type EssayComment,
  type Passage,
  SECTIONS,
  type Section,
  spansOf,
} from '../../domain/written/essay-comments';
import type { Task } from '../../domain/written/task';
import { save, type Undo } from '../../storage/changes';
import { Button, IconButton } from '../../ui/Button';
import { measureName, quotedPassage } from '../../ui/essay-wording';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { undoable } from '../../ui/toasts';
import { editingComments } from './changes';
import type { Essay } from './essays';

const OWN = 'own ';

/** What the teacher has selected, if it is words of this essay. */
function selectedPassages(essay: string): Passage[] {
  const text = getSelection()?.toString().trim() ?? '';
  const start = essay.indexOf(text);
  return text && start >= 0 ? [{ start, text }] : [];
}

interface Props {
  essay: Essay;
  task: Task;
  /** In the order in which they are numbered. */
  comments: EssayComment[];
  /** The comment that the teacher is at, if any. */
  onActive(id: string | undefined): void;
  /** Asks to see its passage in the essay. */
  onReveal(id: string): void;
}

export function CommentsPanel({ essay, task, comments, onActive, onReveal }: Props): ReactNode {
  const { text, commentEdits = {} } = essay.answer;
  const [addedId, setAddedId] = useState<string>();
  const set = (id: string, comment: EssayComment | null): Promise<Undo> =>
    save([editingComments(essay, (edits) => ({ ...edits, [id]: comment }))]);

  function add(section: Section): void {
    const id = OWN + newId();
    setAddedId(id);
    void set(id, { id, section, text: '', passages: selectedPassages(text) });
  }
  const reset = (): Promise<Undo> =>
    save([
      editingComments(essay, (edits) =>
        Object.fromEntries(Object.entries(edits).filter(([id]) => id.startsWith(OWN))),
      ),
    ]);

  function item(comment: EssayComment): ReactNode {
    const { id, trait, passages } = comment;
    const number = comments.indexOf(comment) + 1;
    return (
      <li key={id} className="essay-comment" onFocus={() => onActive(id)} onBlur={() => onActive(undefined)}>
        <span className="comment-number" aria-hidden>
          {number}
        </span>
        <div className="grow">
          <LiveTextArea
            aria-label={t('essays:comments.one', { number })}
            autoFocus={id === addedId}
            dir="auto"
            value={comment.text}
            onText={(typed) => set(id, { ...comment, text: typed })}
          />
          {spansOf(passages, text).length > 0 ? (
            <button
              type="button"
              className="hint comment-tie"
              title={t('essays:comments.show')}
              onClick={() => onReveal(id)}
            >
              {quotedPassage(comment, text)}
            </button>
          ) : (
            trait && <p className="hint comment-tie">{measureName(trait, task)}</p>
          )}
        </div>
        <IconButton
          icon={X}
          label={t('essays:comments.drop', { number })}
          onClick={() => undoable(t('essays:comments.dropped'), set(id, null))}
        />
      </li>
    );
  }

  return (
    <section className="card stack tight essay-comments" aria-label={t('essays:comments.title')}>
      <div>
        <h3>{t('essays:comments.title')}</h3>
        <p className="hint">{t('essays:comments.hint')}</p>
      </div>
      {SECTIONS.map((section) => (
        <div key={section} className={section}>
          <div className="row spread">
            <h4>{t(`essays:section.${section}`)}</h4>
            <IconButton
              icon={Plus}
              label={t('essays:comments.add', { section: t(`essays:section.${section}`) })}
              onClick={() => add(section)}
            />
          </div>
          <ul className="stack tight">
            {comments.filter((comment) => comment.section === section).map(item)}
          </ul>
        </div>
      ))}
      {Object.keys(commentEdits).some((id) => !id.startsWith(OWN)) && (
        <div>
          <Button
            variant="quiet"
            icon={RotateCcw}
            onClick={() => undoable(t('essays:comments.wereReset'), reset())}
          >
            {t('essays:comments.reset')}
          </Button>
        </div>
      )}
    </section>
  );
}

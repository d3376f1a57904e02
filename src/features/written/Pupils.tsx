import { t } from 'i18next';
import { RotateCcw, Split, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WrittenAnswer } from '../../domain/written/answer';
import { generatedFor, LINE } from '../../domain/written/generated';
import type { Entry } from '../../domain/written/piles';
import type { Task } from '../../domain/written/task';
import { save, update } from '../../storage/changes';
import { keepGenerated } from '../../storage/generated';
import { IconButton } from '../../ui/Button';
import { suggestedFeedback } from '../../ui/feedback';
import { Field } from '../../ui/fields';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { useShowMore } from '../../ui/ShowMore';
import { undoable } from '../../ui/toasts';
import { excerpt, pointsText } from '../../ui/wording';

const PUPILS_AT_ONCE = 20;

interface Shared {
  task: Task;
  nameOf(entry: Entry): string;
  onPullOut?(entries: Entry[]): void;
  /** For a list that stands apart from the answers. */
  showsAnswers?: boolean;
}

function FeedbackLine({
  entry,
  task,
  nameOf,
  onPullOut,
  showsAnswers,
}: Shared & { entry: Entry }): ReactNode {
  const { answer, mark } = entry;
  const name = nameOf(entry);
  const store = (feedback: WrittenAnswer['feedback']) => save([update('answers', answer.id, { feedback })]);
  const { generated } = answer;
  const isGenerated = answer.feedback === null && generatedFor(answer, task)[LINE];
  const about = mark && {
    points: pointsText(mark.points),
    outOf: pointsText(mark.outOf),
    text: excerpt(answer.text, 300),
  };
  return (
    <li className="row bottom">
      <div className="grow">
        <Field label={t('written:feedback.for', { name })}>
          {(control) => (
            <>
              {showsAnswers && about && (
                <p className="hint" dir="auto">
                  {t('generated:answer', about)}
                </p>
              )}
              <LiveTextArea
                {...control}
                dir="auto"
                placeholder={mark ? undefined : t('written:feedback.afterMark')}
                value={answer.feedback ?? suggestedFeedback(answer, task)}
                onText={store}
              />
            </>
          )}
        </Field>
      </div>
      {answer.feedback !== null && (
        <IconButton
          icon={RotateCcw}
          label={t('written:feedback.reset', { name })}
          onClick={() => undoable(t('written:feedback.wasReset'), store(null))}
        />
      )}
      {generated && isGenerated && (
        <IconButton
          icon={X}
          label={t('generated:drop', { name })}
          onClick={() =>
            undoable(
              t('generated:dropped'),
              keepGenerated({ answerId: answer.id, basis: generated.basis, slot: LINE }, null),
            )
          }
        />
      )}
      {onPullOut && (
        <IconButton
          icon={Split}
          label={t('written:pullOutPupil', { name })}
          onClick={() => onPullOut([entry])}
        />
      )}
    </li>
  );
}

/** Each pupil of a pile, with their line of feedback. */
export function Pupils({ entries, ...shared }: Shared & { entries: Entry[] }): ReactNode {
  const [shown, more] = useShowMore(entries, PUPILS_AT_ONCE);
  return (
    <>
      <ul className="stack tight">
        {shown.map((entry) => (
          <FeedbackLine key={entry.answer.id} entry={entry} {...shared} />
        ))}
      </ul>
      {more}
    </>
  );
}

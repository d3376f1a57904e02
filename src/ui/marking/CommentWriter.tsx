import { t } from 'i18next';
import { PenLine } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { PackControls } from '../../domain/packs/status';
import type { WrittenAnswer } from '../../domain/written/answer';
import { basisOf, type CommentJob, generatedFor, ordersFor } from '../../domain/written/generated';
import { fullAnswers, type Task } from '../../domain/written/task';
import { Button } from '../Button';
import { Notice } from '../Notice';
import { GetPack } from '../PackOffer';

interface Props {
  answers: WrittenAnswer[];
  task: Task;
  pack: PackControls | undefined;
  job: CommentJob;
  /** The comments, where they are not on screen already. */
  children?: ReactNode;
}

/** Has the feedback pack word the comments on a question's marked answers. */
export function CommentWriter({ answers, task, pack, job, children }: Props): ReactNode {
  const { marked, orders, worded } = useMemo(
    () => ({
      marked: answers.filter((answer) => basisOf(answer, task) !== null).length,
      orders: answers.flatMap((answer) => ordersFor(answer, task)),
      worded: answers.filter((answer) => Object.values(generatedFor(answer, task)).some(Boolean)).length,
    }),
    [answers, task],
  );
  const context = task.rubric ? 'essays' : 'answers';
  const canWrite = task.rubric || (!task.quantity && fullAnswers(task).length > 0);
  if (!pack || !canWrite || marked === 0) return null;

  if (pack.state !== 'installed' && worded === 0) {
    return (
      <details className="card folded">
        <summary>{t('generated:title')}</summary>
        <div className="stack">
          <p className="soft">{t('packs:about.feedback.adds')}</p>
          <GetPack pack={pack} />
        </div>
      </details>
    );
  }

  const { state } = job;
  const isWriting = state?.name === 'writing';
  const waiting = new Set(orders.map(({ answerId }) => answerId)).size;
  const hasTried = worded > 0 || waiting === 0;
  return (
    <section className="card stack tight" aria-label={t('generated:title')}>
      <div>
        <h3>{t('generated:title')}</h3>
        <p className="hint">{t(`generated:${context}.hint`)}</p>
      </div>
      {state?.name === 'failed' && <Notice tone="error" text={t('generated:failed', state)} />}
      <div className="row spread">
        <div className="grow">
          <p className="hint" role="status">
            {isWriting
              ? t('generated:writing')
              : hasTried && t(`generated:${context}.worded`, { worded, count: marked })}
          </p>
          {isWriting && <progress value={state.done} max={state.total} aria-label={t('generated:writing')} />}
        </div>
        {(isWriting || (waiting > 0 && pack.state === 'installed')) && (
          <Button
            icon={isWriting ? undefined : PenLine}
            onClick={isWriting ? job.stop : () => job.start(orders)}
          >
            {isWriting ? t('generated:stop') : t(`generated:${context}.write`, { count: waiting })}
          </Button>
        )}
      </div>
      {children}
    </section>
  );
}

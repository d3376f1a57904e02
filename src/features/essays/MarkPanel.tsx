import { t } from 'i18next';
import { ArrowRight, Eraser } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef } from 'react';
import type { TraitMarks } from '../../domain/questions/essay/rubric';
import type { Task } from '../../domain/written/task';
import { usePack } from '../../engines/packs';
import { Button } from '../../ui/Button';
import { MarkButtons } from '../../ui/marking/MarkButtons';
import { MarkChip } from '../../ui/marking/MarkChip';
import { Notice } from '../../ui/Notice';
import { pointsText } from '../../ui/wording';
import type { Essay } from './essays';
import { TraitMarking, TraitProfile } from './Traits';

export interface MarkActions {
  draft?: TraitMarks;
  onDraft(traits: TraitMarks): void;
  onMark(points: number, traits?: TraitMarks): void;
  onUnmark(): void;
  /** Undefined when no other essay waits. */
  onNext?(): void;
}

interface Props extends MarkActions {
  essay: Essay;
  task: Task;
  /** How far from the teacher's mark a sure one may be. */
  margin: number;
}

/** These buttons appear where the one that gave the mark was, under the second click of a double click. */
const once =
  (action: () => void) =>
  ({ detail }: MouseEvent): unknown =>
    detail < 2 && action();

function standing({ essay: { answer, mark, suggestion }, margin }: Props): string | undefined {
  if (mark) return undefined;
  if (answer.mark)
    return t('essays:lapsed', {
      points: pointsText(answer.mark.points),
      outOf: pointsText(answer.mark.outOf),
    });
  if (suggestion?.doubt) return t(`essays:doubt.${suggestion.doubt}`);
  return suggestion && t('essays:sure', { count: margin, points: pointsText(margin) });
}

export function MarkPanel(props: Props): ReactNode {
  const { essay, task, draft, onDraft, onMark, onUnmark, onNext } = props;
  const { mark, suggestion } = essay;
  const { rubric = [] } = task;
  const note = standing(props);
  const lacksPack = (usePack('essays')?.state ?? 'installed') !== 'installed';
  const panel = useRef<HTMLElement>(null);
  function onGive(points: number, traits?: TraitMarks): void {
    // Out of the control that gave it, so that Enter now opens the next essay.
    panel.current?.focus({ preventScroll: true });
    onMark(points, traits);
  }
  return (
    <section ref={panel} className="card stack essay-mark" tabIndex={-1} aria-label={t('essays:mark')}>
      <div>
        <div className="row spread">
          <h3>{t('essays:markOutOf', { outOf: pointsText(task.points) })}</h3>
          <MarkChip mark={mark} suggestion={suggestion} />
        </div>
        {note && <p className="hint">{note}</p>}
      </div>
      {essay.isOutgrown && (
        <Notice tone="look" text={t('written:outgrown', { points: pointsText(suggestion?.mark ?? 0) })} />
      )}
      {rubric.length > 0 ? (
        <TraitMarking {...{ essay, task, rubric, draft, onDraft, onMark, onGive }} />
      ) : (
        <>
          <MarkButtons task={task} pile={essay} onMark={onGive} />
          {suggestion && !lacksPack && <TraitProfile traits={suggestion.traits} task={task} />}
        </>
      )}
      {suggestion && !mark && lacksPack && <p className="hint">{t('essays:withoutPack')}</p>}
      {mark && (
        <div className="row spread">
          <Button variant="quiet" icon={Eraser} onClick={once(onUnmark)}>
            {t('written:unmark')}
          </Button>
          {onNext && (
            <Button variant="primary" icon={ArrowRight} onClick={once(onNext)}>
              {t('essays:next')}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

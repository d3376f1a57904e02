import { t } from 'i18next';
import { type ReactNode, useRef } from 'react';
import { TRAITS } from '../../domain/essays/task';
import { type Criterion, type TraitMarks, weightedMark } from '../../domain/questions/essay/rubric';
import { sameText, standingTraits } from '../../domain/written/mark';
import { possibleMarks, type Task } from '../../domain/written/task';
import { Button } from '../../ui/Button';
import { measureName, traitName } from '../../ui/essay-wording';
import { Select } from '../../ui/fields';
import { useHotkeys } from '../../ui/hotkeys';
import { percentText, pointsText } from '../../ui/wording';
import type { Essay } from './essays';

function Bar({ mark = 0, task }: { mark?: number; task: Task }): ReactNode {
  return <progress value={mark} max={task.points} aria-hidden />;
}

/** For an essay that gets one mark: how it reads in each trait. None of this counts. */
export function TraitProfile({ traits, task }: { traits: TraitMarks; task: Task }): ReactNode {
  return (
    <ul className="essay-traits described" aria-label={t('essays:traits.profile')}>
      {TRAITS.filter((trait) => trait in traits).map((trait) => (
        <li key={trait}>
          <span>{measureName(trait, task)}</span>
          <Bar mark={traits[trait]} task={task} />
          <span>{pointsText(traits[trait])}</span>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  essay: Essay;
  task: Task;
  rubric: Criterion[];
  /** What the teacher has set and not yet given. */
  draft?: TraitMarks;
  onDraft(traits: TraitMarks): void;
  /** A change to a mark that stands. */
  onMark(points: number, traits: TraitMarks): void;
  onGive(points: number, traits: TraitMarks): void;
}

/** Starts from the suggested marks. Once the essay is marked by traits, each change is saved at once. */
export function TraitMarking({
  essay: { answer, mark, suggestion },
  task,
  rubric,
  draft,
  onDraft,
  onMark,
  onGive,
}: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const earlier =
    answer.mark?.source === 'given' && sameText(answer.mark.text, answer.text)
      ? standingTraits(answer.mark, task)
      : {};
  const traits = mark?.traits ?? { ...suggestion?.traits, ...earlier, ...draft };
  const total = weightedMark(traits, rubric, task);
  const weights = rubric.reduce((sum, { weight }) => sum + weight, 0);
  const options = possibleMarks(task).map((points) => ({ value: String(points), label: pointsText(points) }));
  const focusFirst = (): void => form.current?.querySelector('select')?.focus();
  useHotkeys({ Enter: mark ? undefined : focusFirst });

  function change(id: string, points: number): void {
    const changed = { ...traits, [id]: points };
    const sum = weightedMark(changed, rubric, task);
    if (mark?.traits && sum !== null) onMark(sum, changed);
    else onDraft(changed);
  }

  return (
    <form
      ref={form}
      className="stack tight"
      aria-label={t('essays:traits.marks')}
      onSubmit={(event) => {
        event.preventDefault();
        if (total !== null) onGive(total, traits);
      }}
      onKeyDown={(event) => {
        // Browsers differ on what Enter does in a list.
        if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
        event.preventDefault();
        if (event.repeat || total === null) return;
        event.currentTarget.requestSubmit();
      }}
    >
      <ul className={`essay-traits ${mark?.traits ? '' : 'open'}`}>
        {rubric.map((criterion, index) => {
          const { id, weight } = criterion;
          const points: number | undefined = traits[id];
          // A mark from before the steps or the lowest mark were changed is still shown.
          const isListed = options.some(({ value }) => value === String(points));
          const unlisted = { value: String(points), label: points === undefined ? '–' : pointsText(points) };
          return (
            <li key={id}>
              <span dir="auto">
                {traitName(criterion, index)}{' '}
                <span className="hint">{percentText((100 * weight) / weights)}</span>
              </span>
              <Bar mark={points} task={task} />
              <Select
                label={traitName(criterion, index)}
                value={String(points)}
                options={isListed ? options : [unlisted, ...options]}
                onChange={(chosen) => change(id, Number(chosen))}
              />
            </li>
          );
        })}
      </ul>
      {!(mark?.traits && mark.source === 'given') && (
        <Button type="submit" variant={mark ? undefined : 'primary'} disabled={total === null}>
          {total === null
            ? t('essays:traits.incomplete')
            : t('essays:traits.give', { points: pointsText(total), outOf: pointsText(task.points) })}
        </Button>
      )}
    </form>
  );
}

import { t } from 'i18next';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import type { Cell } from '../../domain/marking/papers';
import type { AnswerPlace } from '../../domain/written/answer';
import { isAwaited, isBlank } from '../../domain/written/mark';
import { leaveBlank, typeAnswer } from '../../storage/answers';
import { remove, save } from '../../storage/changes';
import { Checkbox } from '../../ui/fields';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { pointsText } from '../../ui/wording';

export interface Box {
  key: string;
  label: string;
  note?: string;
  place: AnswerPlace;
  cell?: Cell;
  onFocus(): void;
}

function State({ place, cell }: Pick<Box, 'place' | 'cell'>): ReactNode {
  const { written, mark } = cell ?? {};
  if (mark) {
    const score = t('common:score', { points: pointsText(mark.points), outOf: pointsText(mark.outOf) });
    return <span className="tag good">{score}</span>;
  }
  if (written && !isBlank(written)) {
    return (
      cell?.state === 'unmarked' &&
      written.mark && <span className="tag look">{t('answers:type.lapsed')}</span>
    );
  }
  const blank = written && !isAwaited(written) ? written : undefined;
  return (
    <Checkbox
      label={t('answers:type.blank')}
      checked={blank !== undefined}
      onChange={() => (blank ? save([remove('answers', blank.id)]) : leaveBlank([place]))}
    />
  );
}

export function AnswerBox({
  box,
  takesFocus,
  onEnter,
}: {
  box: Box;
  takesFocus: boolean;
  onEnter(from: HTMLElement): void;
}): ReactNode {
  const { label, note, place, cell, onFocus } = box;
  const id = useId();
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter(event.currentTarget);
  }
  return (
    <li>
      <div>
        <label htmlFor={id}>{label}</label>
        {note && <p className="hint">{note}</p>}
      </div>
      <LiveTextArea
        id={id}
        autoFocus={takesFocus}
        // The pupil's spelling is part of the answer.
        spellCheck={false}
        autoCorrect="off"
        autoCapitalize="off"
        enterKeyHint="next"
        dir="auto"
        value={cell?.written?.text ?? ''}
        onText={(text) => typeAnswer(place, text)}
        onFocus={onFocus}
        onKeyDown={onKeyDown}
      />
      <div>
        <State place={place} cell={cell} />
      </div>
    </li>
  );
}

import { t } from 'i18next';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import type { Cell } from '../../domain/marking/papers';
import type { AnswerPlace, WrittenAnswer } from '../../domain/written/answer';
import { isAwaited, isBlank } from '../../domain/written/mark';
import { leaveBlank, typeAnswer } from '../../storage/answers';
import { remove, save } from '../../storage/changes';
import { Checkbox } from '../../ui/fields';
import { Handwritten } from '../../ui/handwriting/Handwritten';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { sheetPath } from '../../ui/paths';
import { pointsText } from '../../ui/wording';
import { AttachedPhotos } from './AttachedPhotos';

export interface Box {
  key: string;
  label: string;
  note?: string;
  /** In an essay Enter starts a paragraph, and Ctrl+Enter moves on. */
  isEssay: boolean;
  place: AnswerPlace;
  cell?: Cell;
  /** Set for an essay, which may be on ordinary paper. */
  photos?: { attached?: WrittenAnswer };
  onFocus(): void;
}

function State({ place, cell }: Pick<Box, 'place' | 'cell'>): ReactNode {
  const { written, mark } = cell ?? {};
  if (cell?.rival) return <span className="tag look">{t('handwriting:two.tag')}</span>;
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
  if (written?.handwriting) return <span className="tag">{t('common:cell.blank')}</span>;
  const blank = written && !isAwaited(written) ? written : undefined;
  return (
    <Checkbox
      label={t('answers:type.blank')}
      checked={blank !== undefined}
      onChange={() => (blank ? save([remove('answers', blank.id)]) : leaveBlank([place]))}
    />
  );
}

function placeholderOf(cell: Cell | undefined): string | undefined {
  if (cell?.state === 'waiting') return t('handwriting:waits');
  return cell?.written?.handwriting && t('handwriting:emptyBox');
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
  const { label, note, isEssay, place, cell, photos, onFocus } = box;
  const handwriting = cell?.written?.handwriting;
  const scanId = handwriting?.pieces.at(0)?.scanId ?? cell?.written?.scanId;
  const isHandwritten = handwriting !== undefined && handwriting.pieces.length > 0;
  const id = useId();
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    if (isEssay && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    onEnter(event.currentTarget);
  }
  return (
    <li>
      <div>
        {isHandwritten ? <strong>{label}</strong> : <label htmlFor={id}>{label}</label>}
        {note && <p className="hint">{note}</p>}
        {scanId && (
          <p className="hint">
            <Link to={sheetPath(place.testId, scanId)}>{t('handwriting:wholeSheet')}</Link>
          </p>
        )}
      </div>
      <div className="answer-entry">
        {isHandwritten ? (
          <Handwritten handwriting={handwriting} />
        ) : (
          <LiveTextArea
            id={id}
            autoFocus={takesFocus}
            // The pupil's spelling is part of the answer.
            spellCheck={false}
            autoCorrect="off"
            autoCapitalize="off"
            enterKeyHint={isEssay ? 'enter' : 'next'}
            dir="auto"
            value={cell?.written?.text ?? ''}
            onText={(text) => typeAnswer(place, text)}
            onFocus={onFocus}
            onKeyDown={onKeyDown}
            placeholder={placeholderOf(cell)}
          />
        )}
        {photos && <AttachedPhotos place={place} label={label} {...photos} />}
      </div>
      <div>
        <State place={place} cell={cell} />
      </div>
    </li>
  );
}

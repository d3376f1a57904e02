import './marking.css';
import { t } from 'i18next';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { parseDecimal } from '../../domain/columns';
import type { Pile } from '../../domain/written/piles';
import { possibleMarks, type Task } from '../../domain/written/task';
import { Button } from '../Button';
import { isTyping } from '../hotkeys';
import { toast } from '../toasts';
import { pointsText } from '../wording';

const MOST_BUTTONS = 21;
/** How long a digit after a decimal point still belongs to it. */
const FRACTION_MS = 1500;
/** It outlives a pile: the 1 of a typed 1.5 has already brought up the next one, which the 5 must not mark. */
let pointPressedAt = -Infinity;

/** Whether every mark is a digit, or a digit and a half, and so has a key of its own. */
const hasKeys = (marks: number[]): boolean => marks.every((mark) => mark < 10 && Number.isInteger(mark * 2));

export function keysHint(task: Task): string {
  const marks = possibleMarks(task);
  if (!hasKeys(marks)) return t('written:keys.typed');
  return t(marks.every(Number.isInteger) ? 'written:keys.digits' : 'written:keys.halves');
}

/** Where a keyboard needs Shift for its digits, Shift and a digit is that digit. */
function markOfKey({ key, code, shiftKey }: KeyboardEvent): number | undefined {
  if (/^\d$/.test(key)) return Number(key);
  return shiftKey && /^Digit\d$/.test(code) ? Number(code.at(-1)) + 0.5 : undefined;
}

interface Props {
  task: Task;
  pile: Pick<Pile, 'mark' | 'suggestion'>;
  onMark(points: number): void;
}

export function MarkButtons({ task, pile: { mark, suggestion }, onMark }: Props): ReactNode {
  const marks = possibleMarks(task);
  const hasBox = !hasKeys(marks);
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState({ text: '', isRefused: false });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (document.activeElement?.closest('.advanced[open]')) return;
    if (hasBox) {
      // The key then lands in the box.
      if (/^[\d.,]$/.test(event.key)) box.current?.focus();
      return;
    }
    if (/^[.,]$/.test(event.key)) {
      pointPressedAt = event.timeStamp;
      toast({ text: `${t('written:keys.noPoint')} ${keysHint(task)}`, isError: true });
    }
    const points = markOfKey(event);
    if (points === undefined || event.timeStamp - pointPressedAt < FRACTION_MS) return;
    event.preventDefault();
    if (marks.includes(points)) onMark(points);
  });
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  function submit(): void {
    const points = parseDecimal(typed.text);
    const isRefused = points === null || !marks.includes(points);
    setTyped({ text: isRefused ? typed.text : '', isRefused });
    if (!isRefused) onMark(points);
  }

  const ends = [
    ...new Set([marks[0], suggestion?.mark ?? marks[0], mark?.points ?? marks[0], task.points]),
  ].sort((a, b) => a - b);
  return (
    <fieldset className="row mark-buttons" aria-label={t('written:giveAMark')}>
      {(marks.length > MOST_BUTTONS ? ends : marks).map((points) => (
        <button
          key={points}
          type="button"
          className={`mark-button ${!mark && suggestion?.mark === points ? 'suggested' : ''}`}
          aria-pressed={mark?.points === points}
          // The second click of a double click would fall on the next pile.
          onClick={({ detail }) => detail < 2 && onMark(points)}
        >
          {pointsText(points)}
        </button>
      ))}
      {hasBox && (
        <form
          className={`row ${marks.length > MOST_BUTTONS ? '' : 'keyboard-only'}`}
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          <input
            ref={box}
            className="input short"
            inputMode="decimal"
            autoComplete="off"
            aria-label={t('written:typeAMark')}
            placeholder={t('written:markPlaceholder')}
            aria-invalid={typed.isRefused}
            value={typed.text}
            onChange={({ target }) => setTyped({ text: target.value, isRefused: false })}
          />
          <Button type="submit">{t('written:give')}</Button>
          {typed.isRefused && (
            <span className="problem" role="alert">
              {t('written:notAMark', {
                min: pointsText(marks[0]),
                max: pointsText(task.points),
                step: pointsText(task.step),
              })}
            </span>
          )}
        </form>
      )}
    </fieldset>
  );
}

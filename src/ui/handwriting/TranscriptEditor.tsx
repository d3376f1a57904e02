import { t } from 'i18next';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Span } from '../../domain/written/suggestion';
import { Button } from '../Button';

/** With more lines than this, Enter starts a new one. */
const MOST_LINES_OF_A_SHORT_TEXT = 3;

interface Props {
  words: string;
  lines: number;
  selection: Span;
  onSave(text: string): void;
  onClose(): void;
}

/**
 * It saves when it is left and not at each key, since new words move an answer to another group.
 * Saving the words as they were says that they are right.
 */
export function TranscriptEditor({ words, lines, selection, onSave, onClose }: Props): ReactNode {
  // A reading may arrive while the editor is open. That is no change of the teacher's.
  const [opening] = useState(words);
  const [text, setText] = useState(words);
  const isClosed = useRef(false);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(selection.start, selection.end);
  }, [selection]);
  const isChanged = text !== opening;

  function close(saves: boolean): void {
    if (isClosed.current) return;
    isClosed.current = true;
    if (saves) onSave(text);
    onClose();
  }
  // Nothing typed over nothing read is no word that the box is empty.
  const confirm = (): void => close(isChanged || text.trim() !== '');
  const keepChanges = useEffectEvent(() => isChanged && close(true));
  useEffect(() => {
    const keep = (): void => void keepChanges();
    document.addEventListener('visibilitychange', keep);
    return () => {
      document.removeEventListener('visibilitychange', keep);
      keep();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.nativeEvent.isComposing) return;
    const ends =
      event.key === 'Enter' && (event.ctrlKey || (lines <= MOST_LINES_OF_A_SHORT_TEXT && !event.shiftKey));
    if (!ends && event.key !== 'Escape') return;
    event.preventDefault();
    const card = event.currentTarget.closest<HTMLElement>('[tabindex="-1"]');
    if (ends) confirm();
    else close(false);
    // So that the next digit gives a mark.
    card?.focus({ preventScroll: true });
  }

  return (
    <fieldset
      className="stack tight"
      onBlur={({ currentTarget, relatedTarget }) =>
        document.hasFocus() && !currentTarget.contains(relatedTarget) && close(isChanged)
      }
    >
      <textarea
        ref={box}
        className="input growing transcript-editor"
        aria-label={t('handwriting:words')}
        rows={lines}
        // The pupil's spelling is part of the answer.
        spellCheck={false}
        autoCorrect="off"
        autoCapitalize="off"
        dir="auto"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      {/* Safari gives a pressed button no focus, which would count as leaving. */}
      <div className="row" onPointerDown={(event) => event.preventDefault()}>
        <Button variant="primary" onClick={confirm}>
          {t(isChanged || opening === '' ? 'common:save' : 'handwriting:isRight')}
        </Button>
        <Button variant="quiet" onClick={() => close(false)}>
          {t('common:cancel')}
        </Button>
      </div>
    </fieldset>
  );
}

import { t } from 'i18next';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '../Button';

/** With more lines than this, Enter starts a new one. */
const MOST_LINES_OF_A_SHORT_TEXT = 3;

interface Props {
  words: string;
  lines: number;
  onSave(text: string): void;
  onClose(): void;
}

/**
 * It saves when it is left and not at each key, since new words move an answer to another group.
 * Saving the words as they were says that they are right.
 */
export function TranscriptEditor({ words, lines, onSave, onClose }: Props): ReactNode {
  const [text, setText] = useState(words);
  const isClosed = useRef(false);
  const isChanged = text !== words;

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
        // biome-ignore lint/a11y/noAutofocus: the teacher has just asked to type here
        autoFocus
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
          {t(isChanged || words === '' ? 'common:save' : 'handwriting:isRight')}
        </Button>
        <Button variant="quiet" onClick={() => close(false)}>
          {t('common:cancel')}
        </Button>
      </div>
    </fieldset>
  );
}

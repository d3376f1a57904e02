import { t } from 'i18next';
import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, IconButton } from './Button';
import { isTyping } from './hotkeys';
import { dismissToast, undoLast, useToasts } from './toasts';

const SHOWN_MS = 10_000;

export function ToastRegion(): ReactNode {
  const shown = useToasts((state) => state.shown);

  useEffect(() => {
    if (!shown || shown.isError) return;
    const timer = setTimeout(dismissToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // Caps Lock is often on after typing a key.
      const isZ = event.key.toLowerCase() === 'z' && !event.shiftKey;
      if ((event.ctrlKey || event.metaKey) && isZ && !isTyping(event)) void undoLast();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <div className="toast-region screen-only" role="status">
      {shown && (
        <div className={`toast ${shown.isError ? 'error' : ''}`}>
          <p>{shown.text}</p>
          {shown.undo && (
            <Button variant="quiet" onClick={undoLast}>
              {t('common:undo')}
            </Button>
          )}
          <IconButton icon={X} label={t('common:dismiss')} onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}

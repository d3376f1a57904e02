import { t } from 'i18next';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button, IconButton } from './Button';

interface DialogProps {
  title: string;
  wide?: boolean;
  /** The main button, which Enter presses. Without it, what the dialog changes is saved at once. */
  action?: { label: string; disabled?: boolean; run(): Promise<unknown> };
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, action, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const running = useRef(false);
  const titleId = useId();
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('input:not([hidden]), select, textarea')?.focus();
  }, []);

  async function submit(): Promise<void> {
    if (running.current) return;
    running.current = true;
    try {
      await action?.run();
    } finally {
      // Also after a failure, whose message the dialog would cover.
      close();
    }
  }

  return (
    <dialog
      ref={dialog}
      className={`dialog ${wide ? 'wide' : ''}`}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const invalid = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]');
          if (invalid) invalid.focus();
          else void submit();
        }}
      >
        <div className="row">
          <h2 id={titleId} className="grow">
            {title}
          </h2>
          <IconButton icon={X} label={t('common:close')} onClick={close} />
        </div>
        {children}
        <div className="dialog-actions">
          {action && <Button onClick={close}>{t('common:cancel')}</Button>}
          <Button type="submit" variant="primary" disabled={action?.disabled}>
            {action?.label ?? t('common:done')}
          </Button>
        </div>
      </form>
    </dialog>
  );
}

import { t } from 'i18next';
import { create } from 'zustand';
import { InputError } from '../domain/input-error';

export interface Toast {
  text: string;
  isError?: boolean;
  undo?(): Promise<unknown>;
}

const UNDO_DEPTH = 200;

export const useToasts = create<{ shown?: Toast; history: Toast[] }>(() => ({ history: [] }));

export function toast(shown: Toast): void {
  useToasts.setState(({ history }) => ({
    shown,
    history: shown.undo ? [...history.slice(-UNDO_DEPTH), shown] : history,
  }));
}

export function dismissToast(): void {
  useToasts.setState({ shown: undefined });
}

/** Says what was done, once it is saved, and offers to undo it. */
export async function undoable(text: string, saving: Promise<Toast['undo']>): Promise<void> {
  toast({ text, undo: await saving });
}

export async function undoLast(): Promise<void> {
  const { shown, history } = useToasts.getState();
  const last = shown?.undo ? shown : history.at(-1);
  if (!last) return;
  useToasts.setState({ shown: undefined, history: history.filter((other) => other !== last) });
  await last.undo?.();
  toast({ text: t('common:undone', { what: last.text }) });
}

/** Keeps Ctrl+Z from undoing what was done on another screen, out of sight. */
export function forgetUndoHistory(): void {
  useToasts.setState({ history: [] });
}

/** The message of a refused file or text. Any other error is thrown on. */
export function inputProblem(error: unknown): string {
  if (error instanceof InputError) return t(error.key, error.values);
  throw error;
}

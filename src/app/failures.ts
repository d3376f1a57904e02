import { t } from 'i18next';
import { isDiskFull } from '../storage/database';
import { toast } from '../ui/toasts';

export function failureText(error: unknown): string {
  if (!isSecureContext) return t('app:failure.insecure');
  if (isDiskFull(error)) return t('app:failure.diskFull');
  return t('app:failure.unknown', { detail: error instanceof Error ? error.message : String(error) });
}

/** Nothing that fails to be saved fails in silence. */
export function reportFailures(): void {
  const report = (error: unknown): void => toast({ text: failureText(error), isError: true });
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  addEventListener('error', ({ error }) => error && report(error));
}

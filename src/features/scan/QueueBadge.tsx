import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { ScanLine } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { photosIn } from '../../storage/photos';
import { stepPath } from '../../ui/paths';

/** Shows on every screen that photos are being read. */
export function QueueBadge(): ReactNode {
  const queue = useLiveQuery(async () => {
    const [saving, waiting] = await Promise.all([photosIn('saving').count(), photosIn('waiting').count()]);
    return {
      saving,
      count: saving + waiting,
      first: await photosIn(waiting > 0 ? 'waiting' : 'saving').first(),
    };
  });

  const isSaving = !!queue?.saving;
  useEffect(() => {
    if (!isSaving) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isSaving]);

  if (!queue?.first) return null;
  return (
    <Link className="tag good" to={stepPath(queue.first.testId, 'scan')}>
      <ScanLine />
      {t('scan:toRead', { count: queue.count })}
    </Link>
  );
}

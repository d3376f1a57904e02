import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { byCreation } from '../../domain/record';
import { db } from '../../storage/database';
import { className } from '../../ui/wording';

/** The classes that a test can be for, with its own even if that was deleted. No class is the empty value. */
export function useClassOptions(currentId: string | null): { value: string; label: string }[] {
  const classes = useLiveQuery(() => db.classes.toArray(), [], []);
  return [
    { value: '', label: t('tests:noClass') },
    ...classes
      .filter(({ id, deleted }) => !deleted || id === currentId)
      .sort(byCreation)
      .map((schoolClass) => ({ value: schoolClass.id, label: className(schoolClass) })),
  ];
}

import { t } from 'i18next';
import { useMemo, useState } from 'react';
import type { TestData } from '../../domain/marking/pages';
import type { Entry } from '../../domain/written/piles';

const HIDDEN_KEY = 'chalkmark-names-hidden';

interface WriterNames {
  areHidden: boolean;
  hide(hidden: boolean): void;
  of(entry: Pick<Entry, 'answer'>): string;
}

export function useWriterNames({ pupils, leavers }: TestData): WriterNames {
  const [areHidden, setHidden] = useState(() => localStorage.getItem(HIDDEN_KEY) === 'true');
  const byId = useMemo(
    () => new Map([...pupils, ...leavers].map((pupil) => [pupil.id, pupil])),
    [pupils, leavers],
  );
  return {
    areHidden,
    hide(hidden) {
      setHidden(hidden);
      localStorage.setItem(HIDDEN_KEY, String(hidden));
    },
    of({ answer: { writer } }) {
      const { name = '', number = '' } = ('pupilId' in writer ? byId.get(writer.pupilId) : writer) ?? {};
      return name || (number ? t('common:pupilNumbered', { number }) : t('written:unknownPupil'));
    },
  };
}

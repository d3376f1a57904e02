import { t } from 'i18next';
import { useMemo, useState } from 'react';
import type { TestData } from '../../domain/marking/pages';
import type { Pupil, RosterEntry } from '../../domain/pupils';
import type { Entry } from '../../domain/written/piles';
import { asGuest } from '../../domain/written/writers';

const HIDDEN_KEY = 'chalkmark-names-hidden';

interface WriterNames {
  areHidden: boolean;
  hide(hidden: boolean): void;
  of(entry: Pick<Entry, 'answer'>): string;
}

/** By id. Namesakes get their number after their name. */
function toldApart(pupils: Pupil[]): Map<string, RosterEntry> {
  const counts = new Map<string, number>();
  for (const { name } of pupils) counts.set(name, (counts.get(name) ?? 0) + 1);
  return new Map(
    pupils.map((pupil) => {
      const said = asGuest(pupil);
      const isShared = said.name && said.number && counts.get(said.name) !== 1;
      return [pupil.id, isShared ? { ...said, name: t('answers:nameWithNumber', said) } : pupil];
    }),
  );
}

export function useWriterNames({ pupils, leavers }: TestData): WriterNames {
  const [areHidden, setHidden] = useState(() => localStorage.getItem(HIDDEN_KEY) === 'true');
  const byId = useMemo(() => toldApart([...pupils, ...leavers]), [pupils, leavers]);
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

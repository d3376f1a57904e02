import { useEffect, useMemo, useState } from 'react';
import { trusted } from '../../domain/handwriting/trust';
import type { MarkedTest } from '../../domain/marking/review';
import type { WrittenQuestion } from '../../domain/questions/question';
import { givenMarks, type Pile, sortIntoPiles } from '../../domain/written/piles';
import type { Advice, GivenMark } from '../../domain/written/suggestion';
import type { Task } from '../../domain/written/task';
import { save } from '../../storage/changes';
import { type Current, useAdvice } from '../../ui/marking/use-advice';
import { useEntries } from '../../ui/marking/use-entries';
import { useSteady } from '../../ui/marking/use-steady';
import { regrounding } from './changes';
import { useInheritedSettings } from './use-inherited-settings';
import { type Reader, type Session, useReading } from './use-reading';

export interface Piles {
  task: Task;
  piles: Pile[];
  reader: Reader;
  marks: GivenMark[];
  advice?: Current<Advice>;
}

function groupsByText(session: Session | undefined): Map<string, number> {
  return new Map(
    session?.adviser.groups.flatMap((members, group) =>
      members.map((index) => [session.texts[index], group] as const),
    ),
  );
}

/** One question's answers, sorted into piles, with suggestions as soon as there are any. */
export function usePiles(question: WrittenQuestion, marked: MarkedTest): Piles {
  const { task, entries } = useEntries(question, marked);
  useInheritedSettings(question, entries);
  const texts = useMemo(() => entries.map(({ answer }) => answer.text), [entries]);
  const reader = useReading(question, task, texts, 'all');
  const marks = useSteady(useMemo(() => givenMarks(entries), [entries]));
  const advice = useAdvice(reader, marks);
  const { session } = reader;

  // The groups outlast their session, so that the list stays as it is while a changed setting is read.
  const [grouped, setGrouped] = useState(session);
  if (session && session !== grouped) setGrouped(session);
  const groupOf = useMemo(() => groupsByText(grouped), [grouped]);

  const suggestions = advice?.suggestions;
  const piles = useMemo(
    () =>
      sortIntoPiles(
        entries.map((entry) => ({ ...entry, suggestion: trusted(entry.answer, suggestions?.[entry.index]) })),
        groupOf,
      ),
    [entries, suggestions, groupOf],
  );

  useEffect(() => {
    const changes = session ? regrounding(entries, session.readings) : [];
    if (changes.length > 0) void save(changes);
  }, [entries, session]);

  return { task, piles, reader, marks, advice };
}

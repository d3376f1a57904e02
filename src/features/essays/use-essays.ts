import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { EssayMark } from '../../domain/essays/advice';
import type { EssayReading } from '../../domain/essays/reading';
import type { EssayTask } from '../../domain/essays/task';
import type { Assignment } from '../../domain/essays/workers';
import { isLegible } from '../../domain/handwriting/trust';
import type { MarkedTest } from '../../domain/marking/review';
import type { WrittenQuestion } from '../../domain/questions/question';
import { type Entry, givenMarks } from '../../domain/written/piles';
import type { Task } from '../../domain/written/task';
import { type EssayAdviser, openEssayAdviser } from '../../engines/essays';
import { save } from '../../storage/changes';
import { useAdvice } from '../../ui/marking/use-advice';
import { useEntries } from '../../ui/marking/use-entries';
import { closeWith, type Reader } from '../../ui/marking/use-reader';
import { sameItems, useSteady } from '../../ui/marking/use-steady';
import { lateComments } from './changes';
import { type Advised, engineTask, type RankedClass, rankClass } from './essays';
import { useReadings } from './use-readings';

export interface Essays extends RankedClass {
  task: Task;
  assignment: Assignment;
  reader: Reader;
  advised?: Advised;
  /** Whether the suggestions know of every essay and every mark. */
  isSettled: boolean;
}

interface Session {
  task: EssayTask;
  readings: EssayReading[];
  adviser: EssayAdviser;
}

/** Undefined while one is being opened for the task and readings as they are now. */
function useSession(task: EssayTask, readings: EssayReading[], { state, fail }: Reader): Session | undefined {
  const [session, setSession] = useState<Session>();
  const isWanted = readings.length > 0 && state.name !== 'failed';
  const onFailure = useEffectEvent(fail);
  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    openEssayAdviser(task, readings).then(
      (adviser) => {
        closeWith(signal, adviser);
        if (!signal.aborted) setSession({ task, readings, adviser });
      },
      (error) => signal.aborted || onFailure(error),
    );
    return () => {
      controller.abort();
      setSession(undefined);
    };
  }, [task, readings, isWanted]);
  return session?.task === task && session.readings === readings ? session : undefined;
}

function teachingMarks(entries: Entry[]): EssayMark[] {
  return givenMarks(entries.map((entry, index) => ({ ...entry, index }))).map(({ answer, points }) => ({
    essay: answer,
    points,
    traits: entries[answer].mark?.traits,
  }));
}

/** One question's essays, ranked, with a suggestion for each as soon as it is read. */
export function useEssays(question: WrittenQuestion, marked: MarkedTest): Essays {
  const { task, entries } = useEntries(question, marked);
  const asked = useSteady(engineTask(task));
  const assignment = useSteady({ prompt: asked.prompt, source: asked.source });
  const legible = entries.filter(({ answer }) => isLegible(answer));
  const texts = legible.map(({ answer }) => answer.text);
  const { reader, readings } = useReadings(question, assignment, texts);

  const read = legible.filter(({ answer }) => readings.has(answer.text));
  const ids = useSteady(read.map(({ answer }) => answer.id));
  const inOrder = useSteady(
    texts.flatMap((text) => readings.get(text) ?? []),
    sameItems,
  );
  const session = useSession(asked, inOrder, reader);
  const advice = useAdvice({ session, fail: reader.fail }, useSteady(teachingMarks(read)));

  // Advice outlasts its session, so that the strip stays as it is while more essays are taken in.
  const [held, hold] = useState<Advised & { asked: EssayTask; ids: string[] }>();
  if (session && advice && (advice.suggestions !== held?.suggestions || ids !== held.ids)) {
    const answers = read.map(({ answer }) => answer);
    hold({ ...advice, asked, ids, answers, nearCopies: session.adviser.nearCopies });
  }
  const advised = held?.asked === asked ? held : undefined;
  const ranked = useMemo(
    () => rankClass(entries, task, readings, advised),
    [entries, task, readings, advised],
  );

  useEffect(() => {
    const changes = lateComments(ranked.essays, task);
    if (changes.length > 0) void save(changes);
  }, [ranked, task]);

  return {
    ...ranked,
    task,
    assignment,
    reader,
    advised,
    isSettled: legible.length === 0 || (ranked.isWhole && !!advice?.isFresh),
  };
}

import { useCallback, useEffect, useMemo, useState } from 'react';
import type { EssayReading, Slip } from '../../domain/essays/reading';
import type { Assignment } from '../../domain/essays/workers';
import type { WrittenQuestion } from '../../domain/questions/question';
import { proofread, readEssays } from '../../engines/essays';
import { usePackChanges } from '../../engines/packs';
import { findingsMemory } from '../../storage/findings';
import { type Read, type Reader, useReader } from '../../ui/marking/use-reader';
import { sameItems, useSteady } from '../../ui/marking/use-steady';

const SCORING_PACKS = ['essays'] as const;
const PROOFREADING_PACKS = ['grammar'] as const;
/** Each showing fits the suggestions anew, so they come further apart as more is read. */
const SHOWN_AFTER = { growth: 1.2, ms: 500 };
/** An essay that is only passed on the way to another is not proofread. */
const LINGER_MS = 300;

/** By the essay's text. */
export type Readings = ReadonlyMap<string, EssayReading>;
const NONE: Readings = new Map();

/** Gives the readings as they come. Those of essays that have not changed stay while another is read again. */
export function useReadings(
  { id, testId }: WrittenQuestion,
  assignment: Assignment,
  allTexts: string[],
): { reader: Reader; readings: Readings } {
  const texts = useSteady(allTexts, sameItems);
  const packChanges = usePackChanges(SCORING_PACKS);
  const basis = useMemo(() => ({ assignment, packChanges }), [assignment, packChanges]);
  const [found, setFound] = useState({ basis, readings: NONE });

  const read = useCallback<Read<void>>(
    async (signal, onProgress) => {
      const fresh = new Map<string, EssayReading>();
      let shown = { count: 0, at: 0 };
      function show(): void {
        if (signal.aborted) return;
        shown = { count: fresh.size, at: Date.now() };
        setFound((earlier) => {
          const pairs = texts.flatMap((text) => {
            const kept = earlier.basis === basis ? earlier.readings.get(text) : undefined;
            const reading = kept && kept.flag !== 'unread' ? kept : fresh.get(text);
            return reading ? [[text, reading] as const] : [];
          });
          return { basis, readings: new Map(pairs) };
        });
      }
      function onRead(reading: EssayReading): void {
        fresh.set(reading.text, reading);
        if (fresh.size >= shown.count * SHOWN_AFTER.growth && Date.now() >= shown.at + SHOWN_AFTER.ms) show();
      }

      const memory = findingsMemory(testId, id);
      await readEssays(basis.assignment, texts, { signal, memory, onProgress, onRead });
      signal.throwIfAborted();
      show();
      await memory.forgetUnused();
    },
    [basis, texts, id, testId],
  );
  return { reader: useReader(read), readings: found.basis === basis ? found.readings : NONE };
}

/** The reading's own slips, until the grammar pack has found better ones. */
export function useSlips(assignment: Assignment, reading?: EssayReading): Slip[] {
  const packChanges = usePackChanges(PROOFREADING_PACKS);
  const [proofed, setProofed] = useState<EssayReading>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the pack gives other slips
  useEffect(() => {
    if (!reading) return;
    const timer = setTimeout(() => proofread(assignment, reading).then(setProofed, console.error), LINGER_MS);
    return () => clearTimeout(timer);
  }, [assignment, reading, packChanges]);
  return (proofed?.text === reading?.text ? proofed : reading)?.slips ?? [];
}

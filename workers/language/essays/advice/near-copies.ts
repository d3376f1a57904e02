import type { NearCopy } from '../../../../src/domain/essays/advice';
import type { EssayReading } from '../../../../src/domain/essays/reading';
import type { Assignment } from '../../../../src/domain/essays/workers';
import { type Word, wordsOf } from '../../text/words';
import { placesWhere, shinglesOf, spanOf, stretchesOf } from '../passages';

/** Short enough to survive a changed word in every line. */
const RUN = 5;
const LEAST_SHARE = 0.5;
const NEARLY_ALL = 0.9;
const FEWEST_SHARED_WORDS = 40;
/** Each run is traced to its first few holders only, which keeps the work linear. */
const MOST_TRACED = 4;
const MOST_PAIRS_AN_ESSAY = 3;
/** A run that more essays have was quoted or dictated. */
const MOST_HOLDERS = 6;

/** The essays that have each run, for the runs that more than one has. */
function holdersOf(runs: Int32Array[], given: Set<number>): Map<number, number[]> {
  const [first, holders] = [new Map<number, number>(), new Map<number, number[]>()];
  for (const [essay, own] of runs.entries()) {
    for (const run of new Set(own)) {
      const earliest = first.get(run);
      if (earliest === undefined) first.set(run, essay);
      else if (holders.has(run)) holders.get(run)?.push(essay);
      else if (!given.has(run)) holders.set(run, [earliest, essay]);
    }
  }
  return holders;
}

const wordsInBoth = (sides: Word[][][]): number =>
  Math.min(...sides.map((stretches) => stretches.flat().length));

/** What the prompt or the source has is no sign of copying, and what many essays have counts only in a full copy. */
export function nearCopiesAmong(readings: EssayReading[], { prompt, source }: Assignment): NearCopy[] {
  const given = new Set([prompt, source].flatMap((text) => shinglesOf(wordsOf(text), RUN)));
  const wordsIn = (essay: number): Word[] => wordsOf(readings[essay].bands ? readings[essay].text : '');
  const runs = readings.map((_, essay) => Int32Array.from(shinglesOf(wordsIn(essay), RUN)));
  const holders = holdersOf(runs, given);

  function compare(essays: [number, number]): NearCopy[] {
    const words = essays.map(wordsIn);
    const shared = (mostHolders: number): Word[][][] =>
      essays.map((essay, side) => {
        const others = new Set(runs[essays[1 - side]]);
        const counts = (run: number): boolean =>
          others.has(run) && (holders.get(run)?.length ?? Infinity) <= mostHolders;
        return stretchesOf(words[side], placesWhere([...runs[essay]], counts), RUN);
      });
    const [all, rare] = [shared(readings.length), shared(MOST_HOLDERS)];
    const [shorter, longer] = words.map(({ length }) => length).sort((a, b) => a - b);
    const isCopy = wordsInBoth(rare) >= LEAST_SHARE * shorter || wordsInBoth(all) >= NEARLY_ALL * longer;
    if (!isCopy || wordsInBoth(all) < FEWEST_SHARED_WORDS) return [];
    return [
      { essays, share: wordsInBoth(all) / shorter, passages: [all[0].map(spanOf), all[1].map(spanOf)] },
    ];
  }

  return runs.flatMap((own, essay) => {
    const votes = new Map<number, number>();
    for (const run of new Set(own))
      for (const other of holders.get(run)?.slice(0, MOST_TRACED) ?? [])
        if (other < essay) votes.set(other, (votes.get(other) ?? 0) + 1);
    return [...votes]
      .filter(([other, count]) => count >= (LEAST_SHARE / RUN) * Math.min(own.length, runs[other].length))
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_PAIRS_AN_ESSAY)
      .flatMap(([other]) => compare([other, essay]));
  });
}

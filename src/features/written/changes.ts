import { isVerbatim, markedOn } from '../../domain/handwriting/trust';
import type { WrittenAnswer, WrittenMark } from '../../domain/written/answer';
import { type Grounds, groundsOf } from '../../domain/written/feedback';
import type { Entry } from '../../domain/written/piles';
import type { Reading } from '../../domain/written/suggestion';
import { type Change, update } from '../../storage/changes';
import { sameJson } from '../../ui/marking/use-steady';

export type Verdict = Pick<WrittenMark, 'points' | 'outOf' | 'source' | 'scheme'>;

/** A pupil is not told that they left out a word that was only misread. */
const groundsIn = (answer: WrittenAnswer, { evidence }: Reading): Grounds | undefined =>
  isVerbatim(answer) ? groundsOf(evidence) : undefined;

export function marking(
  { index, answer, suggestion }: Entry,
  verdict: Verdict,
  readings?: Reading[],
): Change {
  return update('answers', answer.id, {
    mark: { ...verdict, suggested: suggestion?.mark ?? null, ...markedOn(answer) },
    grounds: readings && groundsIn(answer, readings[index]),
  });
}

/** Each mark is brought up to date once for a reading, or two tabs that read it differently would take turns for ever. */
const checked = new WeakMap<Reading[], Set<string>>();

/** Brings feedback up to date for answers marked before they were read, or before the question changed. */
export function regrounding(entries: Entry[], readings: Reading[]): Change[] {
  const done = checked.get(readings) ?? new Set();
  checked.set(readings, done);
  return entries.flatMap(({ index, answer, mark }) => {
    const key = answer.id + answer.changed.mark;
    if (!mark || done.has(key)) return [];
    done.add(key);
    const grounds = groundsIn(answer, readings[index]);
    return sameJson(grounds, answer.grounds) ? [] : update('answers', answer.id, { grounds });
  });
}

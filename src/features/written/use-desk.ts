import { useEffect, useMemo, useState } from 'react';
import { nextPile, type Pile, sharedSuggestion } from '../../domain/written/piles';

/** How long the next pile waits for the suggestions to learn from the last mark. */
const PATIENCE_MS = 500;

export interface Desk {
  /** What a key would mark. Undefined when nothing is left. */
  pile?: Pile;
  /** The pile in the list. It is the larger if like answers were found after the teacher began to read. */
  whole?: Pile;
  /** Between a mark and the next pile, when a second key press must not overrule the first. */
  isMoving: boolean;
  show(ids: string[]): void;
  /** Shows the whole pile of this answer. */
  open(answerId: string): void;
  /** To the pile that was shown before, as in a browser. */
  back(): void;
  /** Undoes `back`, or else skips to the next listed pile that, like this one, has no mark. */
  forward(): void;
  moveOnAfter(saving: Promise<unknown>): Promise<void>;
}

export const idsOf = ({ entries }: Pick<Pile, 'entries'>): string[] => entries.map(({ answer }) => answer.id);

interface Sources {
  piles: Pile[];
  /** The piles that the list is narrowed to, which are offered first. */
  listed: Pile[];
  askOrder: number[];
  /** Whether `askOrder` knows of every mark, or none is to be expected. */
  isSettled: boolean;
}

interface Place {
  ids: string[];
  /** One answer of each pile that `back` and `forward` lead to, the nearest last. */
  behind: string[];
  ahead: string[];
}

type Phase = 'still' | 'saving' | 'choosing' | 'impatient';

/** Holds the very answers that the teacher was shown, so that nothing joins a pile unseen just before a key marks it. */
export function useDesk({ piles, listed, askOrder, isSettled }: Sources): Desk {
  const [{ ids, behind, ahead }, setPlace] = useState<Place>({ ids: [], behind: [], ahead: [] });
  const [phase, setPhase] = useState<Phase>('choosing');
  const [skipped] = useState(new Set<string>());

  const { pile, whole } = useMemo(() => {
    const held = new Set(ids);
    const whole = piles.find(({ entries }) => entries.some(({ answer }) => held.has(answer.id)));
    const entries = whole?.entries.filter(({ answer }) => held.has(answer.id)) ?? [];
    return { whole, pile: whole && { ...whole, entries, suggestion: sharedSuggestion(entries) } };
  }, [piles, ids]);

  const here = ids.slice(0, 1);
  function go(place: Place): void {
    setPlace(place);
    setPhase('still');
  }
  function show(wanted: string[]): void {
    const isSamePile = wanted.some((id) => id === ids[0]);
    go({ ids: wanted, behind: isSamePile ? behind : [...behind, ...here], ahead: [] });
  }
  function idsWith(answerId: string | undefined): string[] {
    const found = piles.find(({ entries }) => entries.some(({ answer }) => answer.id === answerId));
    return found ? idsOf(found) : [];
  }

  function neighbour(by: 1 | -1): Pile | undefined {
    const at = whole ? piles.indexOf(whole) : -1;
    const round = [...piles.slice(at + 1), ...piles.slice(0, Math.max(0, at))];
    const isListed = new Set(listed);
    const others = round.filter((other) => isListed.has(other));
    if (by === -1) return others.at(-1);
    return (whole?.mark ? undefined : others.find(({ mark }) => !mark)) ?? others[0];
  }
  function step(by: 1 | -1): void {
    const wanted = neighbour(by);
    if (!wanted) return;
    if (pile && !pile.mark) for (const id of idsOf(pile)) skipped.add(id);
    if (by === 1) show(idsOf(wanted));
    else go({ ids: idsOf(wanted), behind, ahead: [...ahead, ...here] });
  }

  const hasLanded = !pile || pile.mark !== null;
  const isDue = phase === 'still' ? !pile : phase === 'impatient' || (phase === 'choosing' && isSettled);
  if (isDue && hasLanded) {
    const next = nextPile(listed, askOrder, skipped) ?? nextPile(piles, askOrder, skipped);
    if (next || phase !== 'still') show(next ? idsOf(next) : []);
  }

  useEffect(() => {
    if (phase !== 'choosing' && phase !== 'impatient') return;
    // A mark that never shows, since another tab took it off, leaves the pile where it is.
    const next = phase === 'choosing' ? 'impatient' : 'still';
    // On a slow device the timer can fire after the next pile is shown, and must not then swallow its key.
    const timer = setTimeout(() => setPhase((now) => (now === phase ? next : now)), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  return {
    pile,
    whole,
    isMoving: phase !== 'still',
    show,
    open: (answerId) => show(idsWith(answerId)),
    back() {
      if (behind.length === 0) return step(-1);
      go({ ids: idsWith(behind.at(-1)), behind: behind.slice(0, -1), ahead: [...ahead, ...here] });
    },
    forward() {
      if (ahead.length === 0) return step(1);
      go({ ids: idsWith(ahead.at(-1)), behind: [...behind, ...here], ahead: ahead.slice(0, -1) });
    },
    async moveOnAfter(saving) {
      setPhase('saving');
      let next: Phase = 'still';
      try {
        await saving;
        next = 'choosing';
      } finally {
        setPhase((current) => (current === 'saving' ? next : current));
      }
    },
  };
}

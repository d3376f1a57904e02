import { isLegible, isVerbatim, teaches } from '../handwriting/trust';
import type { WrittenAnswer, WrittenMark } from './answer';
import type { GivenMark, Suggestion } from './suggestion';

/** An answer as the marking screen sees it. `index` is its place among the readings. */
export interface Entry {
  index: number;
  answer: WrittenAnswer;
  /** Null too where a stored mark no longer stands. */
  mark: WrittenMark | null;
  suggestion?: Suggestion;
}

/** Like answers with one mark, or none. One key marks a pile, so it never overwrites a mark that is out of sight. */
export interface Pile {
  id: string;
  entries: Entry[];
  mark: WrittenMark | null;
  suggestion?: Pick<Suggestion, 'mark' | 'sure'>;
  /** A like answer that has another mark. */
  clash?: Entry;
}

const MOST_UNSURE_IN_A_PILE = 6;

export type Standing = 'marked' | 'sure' | 'look' | 'unread';

/** The largest group first. Equal groups keep their order. */
function largestFirst<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** The entries that read exactly the same, the commonest first. Each piece of handwriting is seen by itself. */
export function wordings(entries: Entry[]): Entry[][] {
  return largestFirst(entries, ({ answer }) => (answer.handwriting ? answer : answer.text));
}

/** The commonest suggestion. It is sure only if every answer is sure of that same mark, and none was pulled out. */
export function sharedSuggestion(entries: Entry[]): Pile['suggestion'] {
  const suggestions = entries.flatMap(({ suggestion }) => suggestion ?? []);
  if (suggestions.length === 0 || suggestions.length < entries.length) return undefined;
  const byMark = largestFirst(suggestions, ({ mark }) => mark);
  const areAllSure = entries.every(({ answer, suggestion }) => suggestion?.sure && !answer.alone);
  return { mark: byMark[0][0].mark, sure: byMark.length === 1 && areAllSure };
}

function pileKey({ answer, mark }: Entry): string {
  const apart = answer.alone ? `alone ${answer.handwriting ? answer.id : answer.text}` : '';
  return `${mark?.points} ${mark?.source} ${!mark && isVerbatim(answer)} ${apart}`;
}

/** One key marks a pile, so answers that may be misread come in piles small enough to see at once. */
function inSight(part: Entry[]): Entry[][] {
  if (part[0].mark || isVerbatim(part[0].answer)) return [part];
  const starts = [...part.keys()].filter((at) => at % MOST_UNSURE_IN_A_PILE === 0);
  return starts.map((at) => part.slice(at, at + MOST_UNSURE_IN_A_PILE));
}

/**
 * `groupOf` tells which texts are alike; any other is like only itself, and an illegible answer is like none.
 * A group's place depends on its size alone, so marking never reorders the list.
 */
export function sortIntoPiles(entries: Entry[], groupOf: ReadonlyMap<string, number>): Pile[] {
  const groupKey = ({ answer }: Entry): unknown =>
    isLegible(answer) ? (groupOf.get(answer.text) ?? answer.text) : answer;
  return largestFirst(entries, groupKey).flatMap((group) => {
    const parts = largestFirst(group, pileKey).flatMap(inSight);
    const marked = parts.map(([first]) => first).filter(({ mark }) => mark);
    return parts.map((part) => {
      const [{ answer, mark }] = part;
      const clash = mark ? marked.find((other) => other.mark?.points !== mark.points) : undefined;
      return { id: answer.id, entries: part, mark, suggestion: sharedSuggestion(part), clash };
    });
  });
}

export function standingOf({ mark, suggestion }: Pile): Standing {
  if (mark) return 'marked';
  if (!suggestion) return 'unread';
  return suggestion.sure ? 'sure' : 'look';
}

/** It was accepted unseen, and what the teacher has marked since points to another mark. */
export function isOutgrown({ mark, suggestion }: Pile): boolean {
  return mark?.source === 'accepted' && suggestion !== undefined && suggestion.mark !== mark.points;
}

export function needsChecking(pile: Pile): boolean {
  return pile.clash !== undefined || isOutgrown(pile);
}

export function answersIn(piles: Pile[]): number {
  return piles.reduce((sum, { entries }) => sum + entries.length, 0);
}

/** The marks that teach, oldest first. */
export function givenMarks(entries: Entry[]): GivenMark[] {
  return entries
    .flatMap(({ index, answer, mark }) =>
      mark?.source === 'given' && teaches(answer)
        ? [{ index, points: mark.points, stamp: answer.changed.mark ?? answer.created }]
        : [],
    )
    .sort((a, b) => (a.stamp < b.stamp ? -1 : Number(a.stamp > b.stamp)))
    .map(({ index, points }) => ({ answer: index, points }));
}

/** Of the unmarked piles: one that was pulled out, the one that teaches most, or the first. Skipped ones come last. */
export function nextPile(piles: Pile[], askOrder: number[], skipped: ReadonlySet<string>): Pile | undefined {
  const open = piles.filter(({ mark }) => !mark);
  const fresh = open.filter(({ entries }) => !entries.some(({ answer }) => skipped.has(answer.id)));
  const candidates = fresh.length > 0 ? fresh : open;
  const pulledOut = candidates.find(({ entries }) => entries[0].answer.alone);
  if (pulledOut) return pulledOut;
  const pileOf = new Map(
    candidates.flatMap((pile) => pile.entries.map(({ index }) => [index, pile] as const)),
  );
  return pileOf.get(askOrder.find((index) => pileOf.has(index)) ?? -1) ?? candidates[0];
}

import type { Entrant } from './entrant';

/** Places in the ranking, from 0 to 1, in the order of asking: the middle, the ends, then the gaps. */
const PLACES = [0.5, 0.97, 0.03, 0.75, 0.25, 0.88, 0.12, 0.62, 0.38, 0.55];
export const MARKS_ASKED = PLACES.length;

/** `ranked` goes from the weakest up. Each marked essay fills the place that it is nearest to. */
export function essaysToMark(ranked: Entrant[], isMarked: (entrant: Entrant) => boolean): number[] {
  const all = ranked.map((entrant, rank) => ({ entrant, place: (rank + 0.5) / ranked.length }));
  const takeNearest = <Item extends { place: number }>(
    items: Item[],
    { place }: { place: number },
  ): Item[] => {
    const gaps = items.map((item) => Math.abs(item.place - place));
    return items.splice(gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b), Infinity)), 1);
  };
  const open = PLACES.map((place) => ({ place }));
  for (const marked of all.filter(({ entrant }) => isMarked(entrant))) takeNearest(open, marked);
  const unmarked = all.filter(({ entrant }) => !isMarked(entrant));
  return open.flatMap((place) => takeNearest(unmarked, place)).map(({ entrant }) => entrant.essay);
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The total weight of the items under each key. */
export function tally<T>(items: T[], key: (item: T) => string, weight: (item: T) => number = () => 1) {
  const totals = new Map<string, number>();
  for (const item of items) totals.set(key(item), (totals.get(key(item)) ?? 0) + weight(item));
  return totals;
}

/** The weighted share of the items that pass, or 0 where there are none. */
export function share<T>(items: T[], passes: (item: T) => boolean, weight: (item: T) => number = () => 1) {
  const total = sum(items.map(weight));
  return total > 0 ? sum(items.filter(passes).map(weight)) / total : 0;
}

/** The first item under each key. */
export function distinct<T>(items: T[], key: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

export const pairsOf = (items: string[]): string[] =>
  items.slice(1).map((item, index) => `${items[index]} ${item}`);

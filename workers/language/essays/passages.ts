// Runs of words that occur somewhere else too.
import type { Span } from '../../../src/domain/written/suggestion';
import type { Word } from '../text/words';
import { hashOf } from './terms';

/** A hash of each run of `length` words, by its first word. */
export function shinglesOf(words: Word[], length: number): number[] {
  const hashes = words.map(({ text }) => hashOf(text));
  return hashes
    .slice(length - 1)
    .map((_, at) =>
      hashes.slice(at, at + length).reduce((all, hash) => (Math.imul(all, 1_000_003) + hash) | 0),
    );
}

/** The stretches of words that the runs starting at these ascending places cover. */
export function stretchesOf(words: Word[], starts: number[], length: number): Word[][] {
  const ranges: [number, number][] = [];
  for (const start of starts) {
    const last = ranges.at(-1);
    if (last && start <= last[1]) last[1] = start + length;
    else ranges.push([start, start + length]);
  }
  return ranges.map((range) => words.slice(...range));
}

export function placesWhere<Item>(items: Item[], holds: (item: Item, at: number) => boolean): number[] {
  return items.flatMap((item, at) => (holds(item, at) ? [at] : []));
}

export const spanOf = (parts: Span[]): Span => ({ start: parts[0].start, end: parts[parts.length - 1].end });

/** Near-equal parts of about `length` words, so that a fault in one part is not lost in the whole. */
export function partsOf(words: Word[], length: number): Word[][] {
  const count = Math.max(1, Math.round(words.length / length));
  const edge = (part: number): number => Math.round((part * words.length) / count);
  return Array.from({ length: count }, (_, part) => words.slice(edge(part), edge(part + 1)));
}

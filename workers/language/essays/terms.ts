// Bags of hashed terms.
import type { Terms } from '../../../src/domain/essays/reading';
import { unitLength } from '../vectors';

export const TERM_PLACES = 2 ** 16;
const LETTER_RUN = 4;
const TOKEN = /[\p{L}\p{N}']+|[^\s\p{L}\p{N}]/gu;

/** FNV-1a. */
export function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Each term counts by the logarithm of how often it occurs. */
export function bagOf(hashes: number[]): Terms {
  const counts = new Map<number, number>();
  for (const hash of hashes) {
    const place = (hash ^ (hash >>> 16)) & (TERM_PLACES - 1);
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  const places = Uint16Array.from(counts.keys()).sort();
  const values = Float32Array.from(places, (place) => 1 + Math.log(counts.get(place) ?? 1));
  return { places, values: unitLength(values) };
}

/** Words and signs, pairs of them, and runs of letters, which also catch misspellings and endings. */
export function termsOf(text: string): Terms {
  const tokens = text.toLowerCase().replaceAll('’', "'").match(TOKEN) ?? [];
  const hashes: number[] = [];
  for (const [at, token] of tokens.entries()) {
    hashes.push(hashOf(token), hashOf(`${tokens[at - 1] ?? ''}|${token}`));
    const edged = ` ${token} `;
    for (let start = 0; start + LETTER_RUN <= edged.length; start++)
      hashes.push(~hashOf(edged, start, start + LETTER_RUN));
  }
  return bagOf(hashes);
}

/** `dense` has a value for each place. */
export function dotTerms({ places, values }: Terms, dense: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < places.length; at++) total += values[at] * dense[places[at]];
  return total;
}

export function addTerms(dense: Float32Array, { places, values }: Terms, times: number): void {
  for (let at = 0; at < places.length; at++) dense[places[at]] += times * values[at];
}

export function cosine(a: Terms, b: Terms): number {
  let total = 0;
  for (let inA = 0, inB = 0; inA < a.places.length && inB < b.places.length; ) {
    if (a.places[inA] < b.places[inB]) inA++;
    else if (a.places[inA] > b.places[inB]) inB++;
    else total += a.values[inA++] * b.values[inB++];
  }
  return total;
}

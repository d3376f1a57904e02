import { useState } from 'react';

export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const sameItems = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((item, at) => item === b[at]);

/** The same object for as long as its contents are. A live query makes new ones whenever anything is saved. */
export function useSteady<Value>(value: Value, isSame: (a: Value, b: Value) => boolean = sameJson): Value {
  const [held] = useState({ value });
  if (held.value !== value && !isSame(held.value, value)) held.value = value;
  return held.value;
}

// What the teacher and the pupil are told about a quantity, as data for the locale files.

/** How a wrong quantity stands to the right one. */
export type Difference =
  | { kind: 'too-small' | 'too-large'; times?: number }
  | { kind: 'sign' | 'wrong-unit' | 'no-unit' | 'other-dimension' };

/** Why the teacher should look. */
export type Doubt =
  | 'no-key'
  | 'no-number'
  | 'several'
  | 'unfinished'
  | 'qualified'
  | 'repeated'
  | 'range'
  | 'count'
  | 'separator'
  | 'sign'
  | 'unit'
  | 'extra-unit'
  | 'other-number';

/** Both texts are as they were written. There is no difference where the two agree. */
export interface Comparison {
  wrote: string;
  expected: string;
  difference?: Difference;
}

export interface QuantityEvidence {
  compared: Comparison[];
  /** The model answer's quantities that the answer has nothing for. */
  missing: string[];
  doubt?: Doubt;
}

export function hasFault(evidence?: QuantityEvidence): boolean {
  if (!evidence) return false;
  return (
    evidence.doubt !== undefined ||
    evidence.missing.length > 0 ||
    evidence.compared.some(({ difference }) => difference)
  );
}

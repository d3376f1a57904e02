export const TOLERANCE_KINDS = ['percent', 'absolute', 'figures'] as const;

/** An absolute amount is in the key's unit. `figures` accepts what rounds to the key as it is written. */
export interface Tolerance {
  kind: (typeof TOLERANCE_KINDS)[number];
  amount: number;
}

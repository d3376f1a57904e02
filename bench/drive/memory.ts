// Runs in the browser.
import type { FindingsMemory } from '../../src/domain/written/suggestion';

declare global {
  /** There only in benchmarks, which mark the same answers many times. */
  var recallFindings: FindingsMemory['recall'] | undefined;
  var keepFindings: FindingsMemory['keep'];
}

export const driversMemory = (): FindingsMemory | undefined =>
  globalThis.recallFindings && { recall: globalThis.recallFindings, keep: keepFindings };

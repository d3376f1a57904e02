import type { Observation } from '../../../../src/domain/essays/reading';
import { IMPROVEMENTS } from './improvements';
import type { Observer, Seen } from './observer';
import { RELEVANCE } from './relevance';
import { STRENGTHS } from './strengths';

export const OBSERVERS: [Observation['section'], Observer[]][] = [
  ['strengths', STRENGTHS],
  ['improvements', IMPROVEMENTS],
  ['relevance', RELEVANCE],
];

/** Takes only essays that have words. No score is an input here, and nothing here is an input to a score. */
export function observe(essay: Seen): Observation[] {
  return OBSERVERS.flatMap(([section, observers]) =>
    observers.flatMap(({ kind, trait, find }) => {
      const found = find(essay);
      if (!found) return [];
      const spans = found.spans.map(({ start, end }) => ({ start, end }));
      return [{ kind, trait, section, values: {}, ...found, spans }];
    }),
  );
}

// Words about an essay. This takes a mark and gives none back, so it cannot change one.
import type { EssayFlag, EssayReading, Observation } from './reading';
import type { Scale } from './task';

export type Reason = Omit<Observation, 'section' | 'weight'>;
export type Justification = Record<Observation['section'], Reason[]>;

/** The mark that stands, the teacher's or the suggested one, and the suggestion's flag. */
export interface Verdict {
  mark: number;
  scale: Scale;
  flag?: EssayFlag;
}

export function justify(reading: EssayReading, _verdict: Verdict): Justification {
  const under = (wanted: Observation['section']): Reason[] =>
    reading.observations.filter(({ section }) => section === wanted).sort((a, b) => b.weight - a.weight);
  return {
    strengths: under('strengths'),
    improvements: under('improvements'),
    relevance: under('relevance'),
  };
}

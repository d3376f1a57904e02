import type { Evidence, Match, Span } from './suggestion';

export interface Run extends Span {
  isMatch: boolean;
  isDoubtful?: boolean;
  error?: string;
}

/** Key ideas speak for an answer where the question has them, and keywords where it has none. */
export function matchesOf({ ideas = [], keywords = [] }: Evidence): Match[] {
  return ideas.length > 0 ? ideas : keywords;
}

/** The whole text, cut wherever one of the spans starts or ends. They may overlap. */
export function cutAtEdges(text: string, spans: Span[]): Span[] {
  const edges = spans.flatMap(({ start, end }) => [start, end]).filter((edge) => edge < text.length);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => ({ start: cuts[at], end }));
}

export function highlightRuns(text: string, evidence: Evidence, doubtful: Span[] = []): Run[] {
  const matches = matchesOf(evidence).flatMap(({ found, spans }) => (found ? spans : []));
  const { errors = [] } = evidence;
  return cutAtEdges(text, [...matches, ...errors, ...doubtful]).map(({ start, end }) => {
    const covers = (span: Span): boolean => span.start <= start && span.end >= end;
    const run = { start, end, isMatch: matches.some(covers), error: errors.find(covers)?.message };
    return doubtful.some(covers) ? { ...run, isDoubtful: true } : run;
  });
}

import type { Evidence, Match, Span } from './suggestion';

export interface Run extends Span {
  isMatch: boolean;
  error?: string;
}

/** Key ideas speak for an answer where the question has them, and keywords where it has none. */
export function matchesOf({ ideas = [], keywords = [] }: Evidence): Match[] {
  return ideas.length > 0 ? ideas : keywords;
}

/** The whole text, cut wherever a match or an error starts or ends. They may overlap. */
export function highlightRuns(text: string, evidence: Evidence): Run[] {
  const matches = matchesOf(evidence).flatMap(({ found, spans }) => (found ? spans : []));
  const { errors = [] } = evidence;
  const edges = [...matches, ...errors].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, text.length, ...edges.filter((edge) => edge < text.length)])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).map((end, at) => {
    const covers = (span: Span): boolean => span.start <= cuts[at] && span.end >= end;
    return { start: cuts[at], end, isMatch: matches.some(covers), error: errors.find(covers)?.message };
  });
}

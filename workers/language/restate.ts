// The other signals read an answer with its right quantities spelt as the teacher spelt them, so that
// "1 g/cm³" scores as "1000 kg/m³" does.
import type { Evidence, Match, Rewrite, Span } from '../../src/domain/written/suggestion';

export function restated(text: string, rewrites: Rewrite[]): string {
  return rewrites.reduceRight(
    (now, { start, end, text: other }) => now.slice(0, start) + other + now.slice(end),
    text,
  );
}

/** A span that touches a rewritten part takes in all of it. */
function offsetBefore(offset: number, rewrites: Rewrite[], edge: keyof Span): number {
  let shift = 0;
  for (const rewrite of rewrites) {
    const start = rewrite.start + shift;
    if (offset <= start) break;
    if (offset < start + rewrite.text.length) return rewrite[edge];
    shift += rewrite.text.length - (rewrite.end - rewrite.start);
  }
  return offset - shift;
}

/** Evidence found in the restated text, with its spans in the pupil's own. */
export function inOwnText(evidence: Evidence, rewrites: Rewrite[]): Evidence {
  if (rewrites.length === 0) return evidence;
  const moved = <Each extends Span>(span: Each): Each => ({
    ...span,
    start: offsetBefore(span.start, rewrites, 'start'),
    end: offsetBefore(span.end, rewrites, 'end'),
  });
  const inMatch = (match: Match): Match => ({ ...match, spans: match.spans.map(moved) });
  const { ideas, keywords, errors } = evidence;
  return {
    ...evidence,
    ideas: ideas?.map(inMatch),
    keywords: keywords?.map(inMatch),
    errors: errors?.map(moved),
  };
}

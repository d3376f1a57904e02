import type { ReactNode } from 'react';
import { highlightRuns } from '../../domain/written/highlight';
import type { Evidence } from '../../domain/written/suggestion';

/** An answer, with the key ideas or keywords that it has marked and its errors underlined. */
export function Highlighted({ text, evidence = {} }: { text: string; evidence?: Evidence }): ReactNode {
  return highlightRuns(text, evidence).map(({ start, end, isMatch, error }) => {
    const piece = text.slice(start, end);
    const Tag = isMatch ? 'mark' : 'span';
    return <Tag key={start}>{error === undefined ? piece : <u title={error}>{piece}</u>}</Tag>;
  });
}

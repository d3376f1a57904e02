import { t } from 'i18next';
import type { ReactNode } from 'react';
import { highlightRuns } from '../../domain/written/highlight';
import type { Evidence, Span } from '../../domain/written/suggestion';

export function DoubtfulWord({ children }: { children: string }): ReactNode {
  return (
    <span className="doubtful-word" title={t('handwriting:doubtfulWord')}>
      {children}
    </span>
  );
}

interface Props {
  text: string;
  evidence?: Evidence;
  /** The words that may be misread. */
  doubtful?: Span[];
}

/** An answer, with the key ideas or keywords that it has marked and its errors underlined. */
export function Highlighted({ text, evidence = {}, doubtful }: Props): ReactNode {
  return highlightRuns(text, evidence, doubtful).map(({ start, end, isMatch, isDoubtful, error }) => {
    const piece = text.slice(start, end);
    const Tag = isMatch ? 'mark' : 'span';
    if (isDoubtful) return <DoubtfulWord key={start}>{piece}</DoubtfulWord>;
    return <Tag key={start}>{error === undefined ? piece : <u title={error}>{piece}</u>}</Tag>;
  });
}

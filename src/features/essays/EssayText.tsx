import { t } from 'i18next';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Slip } from '../../domain/essays/reading';
import { cutAtEdges } from '../../domain/written/highlight';
import type { Span } from '../../domain/written/suggestion';
import { useShowMore } from '../../ui/ShowMore';

const SLIPS_AT_ONCE = 30;

export interface Highlight extends Span {
  tone: 'good' | 'look' | 'plain';
  /** The number of the comment that it belongs to. */
  number?: number;
  isActive?: boolean;
}

function slipText({ kind, meant, message }: Slip): string {
  return meant ? t('essays:slip.meant', { meant }) : (message ?? t(`essays:slip.${kind}`));
}

/** The underlines again, for those who cannot point at one. */
function SlipList({ text, slips }: { text: string; slips: Slip[] }): ReactNode {
  const [shown, more] = useShowMore(slips, SLIPS_AT_ONCE);
  return (
    <details className="folded slips">
      <summary>{t('essays:slip.count', { count: slips.length })}</summary>
      <ul>
        {shown.map((slip) => (
          <li key={slip.start}>
            <strong>{text.slice(slip.start, slip.end)}</strong> {slipText(slip)}
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}

interface Props {
  label: string;
  text: string;
  highlights: Highlight[];
  slips?: Slip[];
  /** Each new value brings the active highlight into view. */
  reveal?: number;
}

/** An essay, with passages highlighted and its slips underlined. */
export function EssayText({ label, text, highlights, slips = [], reveal }: Props): ReactNode {
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (reveal) pane.current?.querySelector('mark.active')?.scrollIntoView({ block: 'nearest' });
  }, [reveal]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={pane} className="essay-pane" tabIndex={0} aria-label={label}>
      <p className="essay-text" dir="auto">
        {cutAtEdges(text, [...highlights, ...slips]).map(({ start, end }) => {
          const covers = (span: Span): boolean => span.start <= start && span.end >= end;
          const [over, slip] = [highlights.filter(covers), slips.find(covers)];
          const words = text.slice(start, end);
          const piece = slip ? <u title={slipText(slip)}>{words}</u> : words;
          const top = over.find(({ isActive }) => isActive) ?? over[0];
          if (!top) return <span key={start}>{piece}</span>;
          const numbers = over.flatMap((span) => (span.end === end && span.number) || []).join(',');
          return (
            <mark
              key={start}
              className={`${top.tone} ${top.isActive ? 'active' : ''}`}
              data-numbers={numbers || undefined}
            >
              {piece}
            </mark>
          );
        })}
      </p>
      {slips.length > 0 && <SlipList text={text} slips={slips} />}
    </section>
  );
}

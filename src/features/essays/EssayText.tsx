import { t } from 'i18next';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Slip } from '../../domain/essays/reading';
import { placed } from '../../domain/handwriting/writing';
import type { WrittenAnswer } from '../../domain/written/answer';
import { cutAtEdges } from '../../domain/written/highlight';
import type { Span } from '../../domain/written/suggestion';
import { PieceView } from '../../ui/handwriting/Handwritten';
import { DoubtfulWord } from '../../ui/marking/Highlighted';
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
  answer: WrittenAnswer;
  highlights: Highlight[];
  slips?: Slip[];
  /** Each new value brings the active highlight into view. */
  reveal?: number;
}

/** An essay, with passages highlighted and its slips underlined. */
export function EssayText({ label, answer, highlights, slips: allSlips = [], reveal }: Props): ReactNode {
  const { text, handwriting } = answer;
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (reveal) pane.current?.querySelector('mark.active')?.scrollIntoView({ block: 'nearest' });
  }, [reveal]);

  const pieces = handwriting && placed(handwriting);
  const doubtful = pieces?.flatMap((piece) => piece.doubtful) ?? [];
  // A word that may be misread is no slip of the pupil's.
  const slips = allSlips.filter(
    (slip) => !doubtful.some(({ start, end }) => slip.start < end && slip.end > start),
  );
  const runs = cutAtEdges(text, [...highlights, ...slips, ...doubtful, ...(pieces ?? [])]);

  function drawn({ start, end }: Span): ReactNode {
    const covers = (span: Span): boolean => span.start <= start && span.end >= end;
    const [over, slip] = [highlights.filter(covers), slips.find(covers)];
    const words = text.slice(start, end);
    const underlined = slip ? <u title={slipText(slip)}>{words}</u> : words;
    const piece = doubtful.some(covers) ? <DoubtfulWord>{words}</DoubtfulWord> : underlined;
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
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={pane} className="essay-pane" tabIndex={0} aria-label={label}>
      {pieces?.map(({ piece, start, end }) => (
        <PieceView key={piece.ids[0]} piece={piece}>
          {text && (
            <span className="essay-text" dir="auto">
              {runs.filter((run) => run.start >= start && run.end <= end).map(drawn)}
            </span>
          )}
        </PieceView>
      )) ?? (
        <p className="essay-text" dir="auto">
          {runs.map(drawn)}
        </p>
      )}
      {slips.length > 0 && <SlipList text={text} slips={slips} />}
    </section>
  );
}

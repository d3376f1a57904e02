import { t } from 'i18next';
import { TriangleAlert } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { isLegible } from '../../domain/handwriting/trust';
import type { Piece } from '../../domain/handwriting/writing';
import { needsChecking, type Pile, wordings } from '../../domain/written/piles';
import { CropImage } from '../../ui/handwriting/CropImage';
import { MarkChip } from '../../ui/marking/MarkChip';
import { sameJson } from '../../ui/marking/use-steady';
import { useShowMore } from '../../ui/ShowMore';

const ROWS_AT_ONCE = 60;
const LONGEST_EXCERPT = 200;

interface RowProps extends Pick<Pile, 'mark' | 'suggestion'> {
  id: string;
  text: string;
  /** Shown in place of words that could not be read. */
  piece?: Piece;
  count: number;
  hasDoubt: boolean;
  isCurrent: boolean;
  onOpen(id: string): void;
}

const Row = memo(function Row({
  id,
  text,
  piece,
  count,
  hasDoubt,
  isCurrent,
  onOpen,
  ...chip
}: RowProps): ReactNode {
  return (
    <li>
      <button type="button" className="pile-row" aria-current={isCurrent} onClick={() => onOpen(id)}>
        <span className="pile-count" role="img" aria-label={t('written:answers', { count })}>
          {count}
        </span>
        <span className="pile-text" dir="auto">
          {piece ? <CropImage piece={piece} /> : text}
        </span>
        {hasDoubt && <TriangleAlert role="img" aria-label={t('written:filter.check')} />}
        <MarkChip {...chip} />
      </button>
    </li>
  );
}, sameJson);

/** Not `scrollIntoView`, which would move the page too. */
function revealCurrent(frame: HTMLElement): void {
  const row = frame.querySelector('[aria-current=true]')?.getBoundingClientRect();
  const { top, bottom } = frame.getBoundingClientRect();
  if (row && (row.top < top || row.bottom > Math.min(bottom, innerHeight))) frame.scrollTop += row.top - top;
}

interface Props {
  piles: Pile[];
  current?: Pile;
  /** Must not change: a row is drawn again only when what it shows does. */
  onOpen(id: string): void;
}

export function PileList({ piles, current, onOpen }: Props): ReactNode {
  const [shown, more] = useShowMore(piles, ROWS_AT_ONCE);
  const frame = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs for each pile
  useEffect(() => {
    if (frame.current) revealCurrent(frame.current);
  }, [current?.id]);
  if (piles.length === 0) return <p className="soft">{t('written:filter.empty')}</p>;
  return (
    <div ref={frame} className="stack tight pile-list">
      <ul aria-label={t('written:groups')}>
        {shown.map((pile) => (
          <Row
            key={pile.id}
            id={pile.id}
            text={wordings(pile.entries)[0][0].answer.text.slice(0, LONGEST_EXCERPT)}
            piece={
              isLegible(pile.entries[0].answer) ? undefined : pile.entries[0].answer.handwriting?.pieces[0]
            }
            count={pile.entries.length}
            mark={pile.mark}
            suggestion={pile.suggestion}
            hasDoubt={needsChecking(pile)}
            isCurrent={pile === current}
            onOpen={onOpen}
          />
        ))}
      </ul>
      {more}
    </div>
  );
}

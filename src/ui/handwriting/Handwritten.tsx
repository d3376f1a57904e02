import { t } from 'i18next';
import { Pencil, TriangleAlert } from 'lucide-react';
import { type MouseEvent, type ReactNode, use, useState } from 'react';
import {
  doubtfulIn,
  doubtOf,
  type Handwriting,
  legibilityOf,
  type Piece,
  wordsOf,
} from '../../domain/handwriting/writing';
import type { Evidence, Span } from '../../domain/written/suggestion';
import { Highlighted } from '../marking/Highlighted';
import { ZoomableCrop } from './CropImage';
import { HandwritingContext } from './context';
import { TranscriptEditor } from './TranscriptEditor';

interface Props {
  piece: Piece;
  evidence?: Evidence;
  /** The words, where the screen draws them in its own way. */
  children?: ReactNode;
}

function Words({ piece, evidence, children }: Props): ReactNode {
  const legibility = legibilityOf(piece);
  if (legibility !== 'sure' && legibility !== 'unsure')
    return <span className="hint">{t(`handwriting:without.${legibility}`)}</span>;
  if (children) return children;
  return (
    <span className="answer-text" dir="auto">
      <Highlighted text={wordsOf(piece)} evidence={evidence} doubtful={doubtfulIn(piece)} />
    </span>
  );
}

/** The doubtful word that was clicked, or else the first one, or else the end. */
function spanToCorrect(piece: Piece, { currentTarget, target }: MouseEvent): Span {
  const before = new Range();
  before.setStart(currentTarget, 0);
  before.setEndBefore((target as Element).closest('.doubtful-word') ?? currentTarget.children[0]);
  const offset = before.toString().length;
  const { length } = wordsOf(piece);
  return doubtfulIn(piece).find(({ end }) => end > offset) ?? { start: length, end: length };
}

/** The crop, and under it what it is taken to say. */
export function PieceView(props: Props): ReactNode {
  const { piece } = props;
  const { correct } = use(HandwritingContext);
  const [selection, select] = useState<Span>();
  const { crop, correction } = piece;
  const doubt = doubtOf(piece);
  return (
    <div className="piece" data-legibility={legibilityOf(piece)}>
      <ZoomableCrop piece={piece} />
      {selection ? (
        <TranscriptEditor
          words={legibilityOf(piece) === 'unreadable' ? '' : wordsOf(piece)}
          lines={Math.max(1, Math.round(crop.height / crop.linePitch))}
          selection={selection}
          onSave={(text) => correct(piece, text)}
          onClose={() => select(undefined)}
        />
      ) : (
        <button
          type="button"
          className="transcript"
          title={t('handwriting:edit')}
          onClick={(event) => select(spanToCorrect(piece, event))}
        >
          <Words {...props} />
          <Pencil role="img" aria-label={t('handwriting:edit')} />
        </button>
      )}
      {doubt && (
        <p className="piece-doubt">
          <TriangleAlert /> {t(`handwriting:doubt.${doubt}`)}
        </p>
      )}
      {correction && <p className="hint">{t('handwriting:byYou')}</p>}
    </div>
  );
}

/** `evidence` goes by the answer's whole text, so it is drawn only where that is one piece. */
export function Handwritten({
  handwriting: { pieces },
  evidence,
}: {
  handwriting: Handwriting;
  evidence?: Evidence;
}): ReactNode {
  return pieces.map((piece) => (
    <PieceView key={piece.ids[0]} piece={piece} evidence={pieces.length === 1 ? evidence : undefined} />
  ));
}

/** Opens the first transcript in `within` that is in doubt, or else the first. */
export function editTranscript(within: Element | null): void {
  const find = (piece: string) => within?.querySelector<HTMLElement>(`${piece} .transcript`);
  (find('.piece:not([data-legibility=sure])') ?? find('.piece'))?.click();
}

import './handwriting.css';
import { t } from 'i18next';
import { type CSSProperties, type ReactNode, use, useState } from 'react';
import type { Piece } from '../../domain/handwriting/writing';
import { useObjectUrl } from '../use-object-url';
import { HandwritingContext } from './context';

/** Takes its room before it has loaded, so that nothing moves under the teacher's eyes. */
export function CropImage({ piece: { ids, crop } }: { piece: Piece }): ReactNode {
  const url = useObjectUrl(ids[0], use(HandwritingContext).picture);
  const style = { '--millimetres': crop.width / crop.scale, aspectRatio: `${crop.width} / ${crop.height}` };
  return (
    <span className="crop-image" style={style as CSSProperties}>
      {url && <img src={url} loading="lazy" alt={t('handwriting:crop')} />}
    </span>
  );
}

export function ZoomableCrop({ piece }: { piece: Piece }): ReactNode {
  const [isZoomed, setZoomed] = useState(false);
  return (
    <div className="crop-frame">
      <button
        type="button"
        aria-label={t('handwriting:enlarge')}
        aria-pressed={isZoomed}
        onClick={() => setZoomed(!isZoomed)}
      >
        <CropImage piece={piece} />
      </button>
    </div>
  );
}

import { t } from 'i18next';
import type { ReactNode } from 'react';
import { sheetOrigin } from '../../domain/sheet/frame';
import type { SheetLayout } from '../../domain/sheet/layout';
import { printableLocator, type Shape, type SheetText, sheetShapes } from '../../domain/sheet/shapes';

const ANCHORS = { left: 'start', centre: 'middle', right: 'end' } as const;
/** About how wide a letter is, as a share of the type size. */
const LETTER_WIDTH = 0.52;

function drawn(shape: Shape, key: number): ReactNode {
  if (shape.kind === 'text') {
    const { x, y, text, size, maxWidth = Infinity } = shape;
    const fontSize = Math.min(size, maxWidth / (LETTER_WIDTH * text.length));
    return (
      <text
        key={key}
        {...{ x, y, fontSize }}
        textAnchor={ANCHORS[shape.align]}
        fontWeight={shape.bold ? 700 : 400}
        dominantBaseline="central"
      >
        {text}
      </text>
    );
  }
  const ink = shape.stroke ? { fill: 'none', stroke: 'currentColor', strokeWidth: shape.stroke } : {};
  if (shape.kind === 'circle')
    return <circle key={key} cx={shape.x} cy={shape.y} r={shape.radius} {...ink} />;
  return <rect key={key} x={shape.x} y={shape.y} width={shape.width} height={shape.height} {...ink} />;
}

/** One piece of paper as it will be printed. */
export function SheetPreview({
  layout,
  pageIndex,
  sheets,
}: {
  layout: SheetLayout;
  pageIndex: number;
  sheets: SheetText[];
}): ReactNode {
  const { perPage } = printableLocator(layout);
  const cells = sheets[0].pupil ? sheets.slice(0, perPage) : Array<SheetText>(perPage).fill(sheets[0]);
  const last = sheetOrigin(layout, perPage, perPage - 1);
  const [width, height] = [last.x + layout.width, last.y + layout.height];
  return (
    <svg
      className="sheet-preview"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t('print:preview', { page: pageIndex + 1 })}
    >
      {perPage > 1 && (
        <path
          className="cut-line"
          d={`M0 ${height / 2}H${width}${perPage === 4 ? `M${width / 2} 0V${height}` : ''}`}
        />
      )}
      {cells.map((text, cell) => {
        const { x, y } = sheetOrigin(layout, perPage, cell);
        return (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            {sheetShapes(layout, pageIndex, text).map(drawn)}
          </g>
        );
      })}
    </svg>
  );
}

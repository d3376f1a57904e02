import { t } from 'i18next';
import type { ReactNode } from 'react';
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
  const across = perPage === 4 ? 2 : 1;
  const cells = sheets[0].pupil ? sheets.slice(0, perPage) : Array<SheetText>(perPage).fill(sheets[0]);
  const [width, height] = [layout.width * across, (layout.height * perPage) / across];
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
          d={`M0 ${height / 2}H${width}${across > 1 ? `M${width / 2} 0V${height}` : ''}`}
        />
      )}
      {cells.map((text, cell) => (
        <g
          // biome-ignore lint/suspicious/noArrayIndexKey: a cell is its place on the page
          key={cell}
          transform={`translate(${(cell % across) * layout.width} ${Math.floor(cell / across) * layout.height})`}
        >
          {sheetShapes(layout, pageIndex, text).map(drawn)}
        </g>
      ))}
    </svg>
  );
}

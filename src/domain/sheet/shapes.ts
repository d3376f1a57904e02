import { type CodeCopy, encodeBlock } from './block-code';
import {
  ANCHOR_SIDE,
  BUBBLE_STROKE,
  CODE_CELL,
  CODE_COLUMNS,
  type Frame,
  MARKER_RINGS,
  sheetFrame,
} from './frame';
import type { Box, Caption, Label, Locator, Point, SheetLayout } from './layout';
import { answerBoxes, RULE_STROKE, rulesOf } from './writing';

/** Black print on white, in millimetres. With `stroke` a shape is an outline of that width; without, it is solid. */
export type Shape =
  | (Box & { kind: 'rect'; stroke?: number })
  | (Point & { kind: 'circle'; radius: number; stroke?: number })
  | TextShape;

/** `y` is the middle of the line. Text wider than `maxWidth` is set smaller. */
export interface TextShape extends Point, Pick<Label, 'size' | 'align'> {
  kind: 'text';
  text: string;
  bold?: boolean;
  maxWidth?: number;
}

export interface SheetText {
  title: string;
  captions: Record<Caption | 'name' | 'instructions', string>;
  /** `seat` counts from 1 and comes back with the reading. */
  pupil?: { name: string; number: string; seat: number };
}

export function printableLocator({ locator }: SheetLayout): Extract<Locator, { kind: 'chalkmark' }> {
  if (locator.kind !== 'chalkmark') throw new TypeError('An imported layout cannot be printed');
  return locator;
}

function markerShapes({ markers, markerRadius }: Frame): Shape[] {
  const [outer, inner, centre] = MARKER_RINGS.map((share) => share * markerRadius);
  return markers.flatMap((point): Shape[] => [
    { kind: 'circle', ...point, radius: (outer + inner) / 2, stroke: outer - inner },
    { kind: 'circle', ...point, radius: centre },
  ]);
}

const codeShapes = (box: Box, cells: boolean[]): Shape[] =>
  cells.flatMap((black, cell): Shape[] => {
    const x = box.x + (cell % CODE_COLUMNS) * CODE_CELL;
    const y = box.y + Math.floor(cell / CODE_COLUMNS) * CODE_CELL;
    return black ? [{ kind: 'rect', x, y, width: CODE_CELL, height: CODE_CELL }] : [];
  });

function wording({ inner, codeBoxes }: Frame, nameBox: Box, stamp: string, text: SheetText): Shape[] {
  const line = (words: string, x: number, y: number, size: number, right: number): TextShape => ({
    kind: 'text',
    text: words,
    x,
    y,
    size,
    align: 'left',
    maxWidth: right - x,
  });
  const [head, foot] = codeBoxes;
  const right = nameBox.x + nameBox.width;
  const roomy = inner.width > 2 * head.width;
  const title = roomy
    ? line(text.title, head.x + head.width + 5, head.y + head.height / 2, 5, right)
    : line(text.title, nameBox.x, nameBox.y - 2.6, 3.6, right);
  const pupil = text.pupil && [text.pupil.name, text.pupil.number].filter(Boolean).join('  ·  ');
  return [
    { ...title, bold: true },
    line(text.captions.name, nameBox.x + 1.2, nameBox.y + 2, 2.6, nameBox.x + 13),
    ...(pupil ? [line(pupil, nameBox.x + 14, nameBox.y + nameBox.height / 2, 4.6, right - 2)] : []),
    ...(roomy ? [line(text.captions.instructions, nameBox.x, foot.y + 1.8, 2.9, foot.x - 4)] : []),
    line(stamp, nameBox.x, foot.y + 5.8, 2.6, foot.x - 2),
  ];
}

/** All that is printed on one page of one sheet: the PDF and the preview both draw this. */
export function sheetShapes(layout: SheetLayout, pageIndex: number, text: SheetText): Shape[] {
  const { format, code, paper, perPage } = printableLocator(layout);
  const frame = sheetFrame(paper, perPage);
  const { fields, anchors, labels, writingBoxes, borders } = layout.pages[pageIndex];
  const blockCode = { format, layout: code, page: pageIndex, seat: text.pupil?.seat ?? 0 };
  const stamp = `${code.toString(16).toUpperCase().padStart(6, '0')} · ${pageIndex + 1}/${layout.pages.length}`;
  return [
    ...markerShapes(frame),
    ...frame.codeBoxes.flatMap((box, copy) => codeShapes(box, encodeBlock(blockCode, copy as CodeCopy))),
    ...writingBoxes.flatMap((box) => (box.name === 'name' ? wording(frame, box, stamp, text) : [])),
    ...[...writingBoxes, ...borders].map((box): Shape => ({ ...box, kind: 'rect', stroke: 0.2 })),
    ...answerBoxes(layout.pages[pageIndex]).flatMap((box) =>
      rulesOf(box).map(
        (y): Shape => ({
          kind: 'rect',
          x: box.x,
          y: y - RULE_STROKE / 2,
          width: box.width,
          height: RULE_STROKE,
        }),
      ),
    ),
    ...anchors.map(
      ({ x, y }): Shape => ({
        kind: 'rect',
        x: x - ANCHOR_SIDE / 2,
        y: y - ANCHOR_SIDE / 2,
        width: ANCHOR_SIDE,
        height: ANCHOR_SIDE,
      }),
    ),
    ...labels.map(
      (label): Shape =>
        'caption' in label
          ? { ...label, kind: 'text', text: text.captions[label.caption], maxWidth: 22 }
          : { ...label, kind: 'text' },
    ),
    ...fields.flatMap(({ bubbles, bubbleSize }) =>
      bubbles.map(
        ({ x, y }): Shape => ({ kind: 'circle', x, y, radius: bubbleSize.width / 2, stroke: BUBBLE_STROKE }),
      ),
    ),
  ];
}

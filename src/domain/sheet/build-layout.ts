import CRC32 from 'crc-32';
import { CODE_BITS } from './block-code';
import { bubblePages, fieldNames, numbered } from './bubble-flow';
import { type Frame, sheetFrame } from './frame';
import type { Box, LayoutPage, Output, SheetLayout, WritingBox } from './layout';
import { mixedPages } from './mixed-flow';
import { numberOnSheet, type SheetSpec } from './spec';

const FOOT_HEIGHT = 9.5;

function joined(pieces: LayoutPage[], nameBox: WritingBox): LayoutPage {
  return {
    fields: pieces.flatMap(({ fields }) => fields),
    writingBoxes: [nameBox, ...pieces.flatMap(({ writingBoxes }) => writingBoxes)],
    anchors: pieces.flatMap(({ anchors }) => anchors),
    borders: pieces.flatMap(({ borders }) => borders),
    labels: pieces.flatMap(({ labels }) => labels),
  };
}

/** The name box, and below it the room for questions. The narrowest sheets need a line above it for the title. */
function areas({ inner, codeBoxes }: Frame, narrow: boolean): { nameBox: WritingBox; room: Box } {
  const nameTop = codeBoxes[0].y + codeBoxes[0].height + (narrow ? 6 : 2.2);
  const nameBox = { name: 'name', x: inner.x + 1, y: nameTop, width: inner.width - 2, height: 9 };
  const top = nameTop + nameBox.height + 1;
  return { nameBox, room: { ...inner, y: top, height: inner.y + inner.height - FOOT_HEIGHT - top } };
}

function outputsOf(spec: SheetSpec): Output[] {
  const output = (name: string, fields = [name]): Output => ({
    name,
    parts: fields.map((field) => ({ field, empty: '' })),
  });
  return [
    ...numbered('id', spec.idDigits).map((name) => output(name)),
    ...(spec.versions > 1 ? [output('version')] : []),
    ...spec.questions.flatMap((shape, index) => {
      const number = numberOnSheet(spec, index);
      return shape.kind === 'writing' ? [] : output(`q${number}`, fieldNames(shape, number));
    }),
  ];
}

/** Where a small sheet has no room for even one question, the layout is that of a whole page. */
export function buildLayout(spec: SheetSpec): SheetLayout {
  const { paper, perPage, testId } = spec;
  const frame = sheetFrame(paper, perPage);
  const { nameBox, room } = areas(frame, perPage === 4);
  const hasWriting = spec.questions.some(({ kind }) => kind === 'writing');
  const pages = (hasWriting ? mixedPages : bubblePages)(spec, room);
  if (!pages && perPage === 1) throw new RangeError('The sheet is past the limits in SHEET_LIMITS');
  if (!pages) return buildLayout({ ...spec, perPage: 1 });

  // Rounded, so that the stored layout is short and its code is the same in every browser.
  const geometry = JSON.stringify(
    pages.map((pieces) => joined(pieces, nameBox)),
    (_, value) => (typeof value === 'number' ? Math.round(value * 100) / 100 : value),
  );
  const hash = CRC32.str(`${testId} ${paper} ${perPage} ${geometry}`) >>> 0;
  return {
    id: `sheet-${hash.toString(16)}`,
    width: frame.width,
    height: frame.height,
    locator: { kind: 'chalkmark', format: 1, code: hash % 2 ** CODE_BITS.layout, paper, perPage },
    pages: JSON.parse(geometry),
    outputs: outputsOf(spec),
  };
}

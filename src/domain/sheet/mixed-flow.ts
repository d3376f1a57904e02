import { anchorOf, titleLabel } from './blocks';
import { fillColumns, heightOf, identityBlocks, placeColumns, widthOf } from './bubble-flow';
import { ANCHOR_SIDE } from './frame';
import type { Box, Label, LayoutPage } from './layout';
import { numberOnSheet, type SheetSpec, type WritingShape } from './spec';
import { isRightToLeft, wrap } from './wrap';
import { LINE_HEIGHT, WRITING_MARGIN } from './writing';

const TEXT = { size: 3.5, height: 4.6, indent: 12, end: 6 };
const GAP = 4;
/** Beside a long pupil number there is less room than this, and nothing is put there. */
const NARROWEST = 80;
/** A longer answer may run over into another box. */
const MOST_LINES_KEPT_TOGETHER = 10;
const FEWEST_LINES_IN_A_PART = 3;
const PACKING = { apart: false, splitGroups: false };

const NOTHING: LayoutPage = { fields: [], writingBoxes: [], anchors: [], labels: [], borders: [] };

/** Hands out a sheet's room from the top down. Questions stand beside the pupil number until they are past it. */
class Pager {
  readonly pages: LayoutPage[][] = [];
  private y = 0;
  private readonly top: number;
  private readonly indent: number;
  /** Where the pupil number ends. */
  readonly shoulder: number;

  constructor(
    private readonly room: Box,
    private readonly identity: { pieces: LayoutPage[]; width: number; height: number },
  ) {
    this.indent = identity.width && identity.width + GAP;
    this.shoulder = room.y + (identity.height && identity.height + 1);
    this.top = room.width - this.indent < NARROWEST ? this.shoulder : room.y;
    this.turnPage();
  }

  private turnPage(): void {
    this.pages.push([...this.identity.pieces]);
    this.y = this.top;
  }

  get isFresh(): boolean {
    return this.y === this.top;
  }

  get narrowest(): number {
    return this.room.width - (this.top < this.shoulder ? this.indent : 0);
  }

  get pageHeight(): number {
    return this.room.y + this.room.height - this.top;
  }

  /** What is left of the page. */
  get free(): Box {
    const { x, y, width, height } = this.room;
    const indent = this.y < this.shoulder ? this.indent : 0;
    return { x: x + indent, y: this.y, width: width - indent, height: y + height - this.y };
  }

  add(pieces: LayoutPage[], height: number): void {
    this.pages[this.pages.length - 1].push(...pieces);
    this.y += height;
  }

  /** Goes on to the next page. False if that has no more room than this one. */
  moveOn(): boolean {
    if (this.isFresh) return false;
    this.turnPage();
    return true;
  }
}

/** Puts the bubbled questions from `first` on in a band as low as holds them. Gives the first that is left. */
function addBubbles(pager: Pager, spec: SheetSpec, first: number): number {
  const { free } = pager;
  const fill = (height: number) => fillColumns(spec, first, { ...free, height }, PACKING);
  let band = fill(free.height);
  if (!band || band.next === first) return first;
  for (let height = 10; height < free.height; height += 3) {
    const lower = fill(height);
    if (lower?.next !== band.next) continue;
    band = lower;
    break;
  }
  pager.add(placeColumns(band.columns, free), Math.max(...band.columns.map(heightOf)) + GAP / 2);
  return band.next;
}

const textWidth = (width: number): number => width - TEXT.indent - TEXT.end;

function textLabels(lines: string[], free: Box, rightToLeft: boolean): Label[] {
  const maxWidth = textWidth(free.width);
  const x = free.x + TEXT.indent + (rightToLeft ? maxWidth : 0);
  const align = rightToLeft ? 'right' : 'left';
  return lines.flatMap((text, row) =>
    text ? { x, y: anchorOf(free).y + row * TEXT.height, size: TEXT.size, align, text, maxWidth } : [],
  );
}

/** The question's number between two anchors, which hold both ends of the box under them. */
function heading(free: Box, number: number, labels: Label[]): LayoutPage {
  const left = anchorOf(free);
  return {
    ...NOTHING,
    anchors: [left, { ...left, x: free.x + free.width - 1 - ANCHOR_SIDE / 2 }],
    labels: [titleLabel(free, { text: `${number}` }), ...labels],
  };
}

const linesUnder = (textLines: number, height: number): number =>
  Math.floor((height - Math.max(1, textLines) * TEXT.height - 2 * WRITING_MARGIN) / LINE_HEIGHT);

/** How many of the lines go here. A long answer leaves the narrow room beside the pupil number when it can. */
function linesHere({ free, shoulder }: Pager, textLines: number, wanted: number, mayPart: boolean): number {
  const room = linesUnder(textLines, free.height);
  if (!mayPart) return wanted <= room ? wanted : 0;
  const beside = linesUnder(textLines, shoulder - free.y) + 1;
  const widens = free.y < shoulder && beside >= FEWEST_LINES_IN_A_PART && wanted > 2 * beside;
  const count = Math.min(wanted, room, widens ? beside : room);
  return count < Math.min(wanted, FEWEST_LINES_IN_A_PART) ? 0 : count;
}

function addWriting(pager: Pager, number: number, { lines, text = '' }: WritingShape): boolean {
  const rightToLeft = isRightToLeft(text);
  const wrapped = (width: number): string[] => (text ? wrap(text, textWidth(width) / TEXT.size) : []);
  // A passage that may not fit on one page with its box starts at once, in lines that fit anywhere.
  const narrow = wrapped(pager.narrowest);
  const isPassage = narrow.length * TEXT.height > pager.pageHeight / 2;
  let [left, wanted, parts, isBegun] = [narrow, lines, 0, false];
  while (wanted > 0) {
    const { free } = pager;
    const rows = isPassage || isBegun ? left : wrapped(free.width);
    const count = linesHere(pager, rows.length, wanted, lines > MOST_LINES_KEPT_TOGETHER || pager.isFresh);
    const runsOn = count === 0 && rows.length > 0 && (isPassage || pager.isFresh);
    const shown = runsOn ? rows.slice(0, Math.max(0, Math.floor(free.height / TEXT.height))) : rows;
    if (count === 0 && !(runsOn && shown.length > 0)) {
      if (pager.moveOn()) continue;
      return false;
    }
    const continued = { ...titleLabel(free, { caption: 'continued' }), x: free.x + TEXT.indent };
    const labels = isBegun && shown.length === 0 ? [continued] : textLabels(shown, free, rightToLeft);
    pager.add([heading(free, number, labels)], Math.max(1, shown.length) * TEXT.height);
    [left, isBegun] = [rows.slice(shown.length), true];
    if (count === 0) continue;
    const box = {
      name: `q${number}.${++parts}`,
      x: free.x + 1,
      y: free.y + Math.max(1, shown.length) * TEXT.height + WRITING_MARGIN,
      width: free.width - 2,
      height: count * LINE_HEIGHT,
      lines: count,
    };
    pager.add([{ ...NOTHING, writingBoxes: [box] }], box.height + 2 * WRITING_MARGIN);
    wanted -= count;
  }
  return true;
}

/** The pieces of each page of a sheet with written answers. Undefined where a page has no room for a question. */
export function mixedPages(spec: SheetSpec, room: Box): LayoutPage[][] | undefined {
  const column = identityBlocks(spec);
  const size = { width: Math.max(0, widthOf(column)), height: heightOf(column) };
  if (size.width > room.width || size.height > room.height) return undefined;
  const pager = new Pager(room, { pieces: placeColumns([column], room), ...size });
  for (let next = 0; next < spec.questions.length; ) {
    const shape = spec.questions[next];
    if (shape.kind === 'writing') {
      if (!addWriting(pager, numberOnSheet(spec, next++), shape)) return undefined;
      continue;
    }
    const after = addBubbles(pager, spec, next);
    if (after === next && !pager.moveOn()) return undefined;
    next = after;
  }
  return pager.pages;
}

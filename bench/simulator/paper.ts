import { type Canvas, createCanvas, ImageData, type SKRSContext2D } from '@napi-rs/canvas';
import { PAPER_SIZES, sheetFrame } from '../../src/domain/sheet/frame';
import type { LayoutPage, Point, SheetLayout, Size } from '../../src/domain/sheet/layout';
import { printableLocator } from '../../src/domain/sheet/shapes';
import type { Condition } from './conditions';
import { Hand, penIn } from './hand';
import { photocopyTwice } from './photocopier';
import type { GreyImage } from './printout';
import type { Mark } from './pupil';
import type { Random } from './random';
import { type Answer, writeAnswer } from './writing';

/** A piece of paper as it lies before the camera. Points are in mm from its centre. */
export interface Paper extends Size {
  /** Centred on the paper, and transparent round it. */
  texture: Canvas;
  pixelsPerMm: number;
  /** A corner mark that the camera must leave out, and what it must still show. */
  hidden?: Point;
  shown: Point[];
}

export interface FilledSheet {
  layout: SheetLayout;
  page: LayoutPage;
  print: GreyImage;
  pixelsPerMm: number;
  marks: Record<string, Mark[]>;
  /** What the pupil writes in the name box: a scribble if left out. */
  name?: string;
  answers: Record<string, Answer>;
}

const PAPER_TINTS = ['#fbfbf8', '#f6f7fc', '#f7f3e6', '#ece7d8'];
const SKIN_TONES = ['#5d3a26', '#8d5a3b', '#c68e6a', '#e3b697'];
const CORNER_MARKERS = [0, 1, 3, 4];
const HAND_LENGTH = 70;

/** The transparent margin holds the paper's own shadow, and `margin` may widen it. */
export function blankPaper({ width, height }: Size, pixelsPerMm: number, random: Random, margin = 3): Paper {
  const pixels = (length: number): number => Math.round((length + 2 * margin) * pixelsPerMm);
  const texture = createCanvas(pixels(width), pixels(height));
  const context = texture.getContext('2d');
  context.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, texture.width / 2, texture.height / 2);
  context.strokeStyle = `rgba(0,0,0,${random.between(0.03, 0.2).toFixed(2)})`;
  context.lineWidth = 1;
  context.strokeRect(-width / 2 + random.around(0.5), -height / 2 + random.around(0.5), width, height);
  context.fillStyle = random.pick(PAPER_TINTS);
  context.fillRect(-width / 2, -height / 2, width, height);
  return { width, height, texture, pixelsPerMm, shown: [] };
}

export async function makePaper(sheet: FilledSheet, conditions: Condition[], random: Random): Promise<Paper> {
  const { layout, page, pixelsPerMm } = sheet;
  const { size, scale, shift, skew } = placePrint(layout, conditions, random);
  const margin = conditions.includes('thumb on a corner') ? HAND_LENGTH : undefined;
  const paper = blankPaper(size, pixelsPerMm, random, margin);
  const context = paper.texture.getContext('2d');
  const print = conditions.includes('photocopy of a photocopy')
    ? await photocopyTwice(sheet.print, pixelsPerMm, random)
    : sheet.print;
  context.translate(shift.x, shift.y);
  context.rotate(skew);
  context.scale(scale, scale);
  context.translate(-layout.width / 2, -layout.height / 2);
  // Print and ink land only where there is paper.
  context.globalCompositeOperation = 'source-atop';
  context.drawImage(tonerOf(print), 0, 0, layout.width, layout.height);
  writeOn(context, sheet, conditions, random);

  const { paper: paperName, perPage } = printableLocator(layout);
  const { markers, markerRadius } = sheetFrame(paperName, perPage);
  const corner = markers[random.pick(CORNER_MARKERS)];
  const { a, b, c, d, e, f } = context.getTransform();
  const onPaper = ({ x, y }: Point): Point => ({
    x: (a * x + c * y + e - paper.texture.width / 2) / pixelsPerMm,
    y: (b * x + d * y + f - paper.texture.height / 2) / pixelsPerMm,
  });
  // From here x points outwards from the corner mark's centre.
  context.translate(corner.x, corner.y);
  context.rotate(Math.atan2(Math.sign(corner.y - layout.height / 2), Math.sign(corner.x - layout.width / 2)));
  if (conditions.includes('thumb on a corner')) drawThumb(context, markerRadius, random);
  if (conditions.includes('torn corner')) tearCorner(context, markerRadius, random);
  const kept = [
    ...markers.filter((marker) => marker !== corner),
    ...page.fields.flatMap(({ bubbles }) => bubbles),
  ];
  return {
    ...paper,
    hidden: conditions.includes('corner out of frame') ? onPaper(corner) : undefined,
    shown: kept.map(onPaper),
  };
}

interface Placement {
  size: Size;
  scale: number;
  shift: Point;
  skew: number;
}

function placePrint(layout: SheetLayout, conditions: Condition[], random: Random): Placement {
  const { paper, perPage } = printableLocator(layout);
  const own = PAPER_SIZES[paper];
  const used = conditions.includes('other paper size') ? PAPER_SIZES[paper === 'a4' ? 'letter' : 'a4'] : own;
  const fit = Math.min(used.width / own.width, used.height / own.height);
  const copied = conditions.includes('copied at 85-110 %')
    ? random.pick([0.85, 1.1, random.between(0.85, 1.1)])
    : 1;
  const scale = copied * (used === own ? 1 : fit * random.between(0.94, 1));
  const skew = random.around(conditions.includes('photocopy of a photocopy') ? 0.012 : 0.003);
  const slip = { x: random.around(1), y: random.around(1) };
  if (perPage > 1) {
    // Scissors follow the printed lines, roughly.
    const cut = (length: number): number => length * scale + random.around(2);
    return { size: { width: cut(layout.width), height: cut(layout.height) }, scale, shift: slip, skew };
  }
  // A copier enlarges from a corner of its glass, and a printer from the centre.
  const fromCorner = random.chance(0.5) ? 0.5 : 0;
  const shift = {
    x: slip.x + fromCorner * (own.width * scale - used.width),
    y: slip.y + fromCorner * (own.height * scale - used.height),
  };
  return { size: used, scale, shift, skew };
}

function tonerOf({ data, width, height }: GreyImage): Canvas {
  const pixels = new Uint8ClampedArray(4 * data.length).fill(24);
  for (let index = 0; index < data.length; index++) pixels[4 * index + 3] = 255 - data[index];
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}

function writeOn(context: SKRSContext2D, sheet: FilledSheet, conditions: Condition[], random: Random): void {
  const hand = new Hand(context, penIn(conditions), random);
  for (const { name, bubbles, bubbleSize } of sheet.page.fields) {
    for (const bubble of bubbles) {
      const mark = sheet.marks[name].find(({ value }) => value === bubble.value);
      if (mark) hand.mark(mark.kind, bubble, bubbleSize.width / 2);
      if (conditions.includes('stray specks') && random.chance(0.06)) {
        hand.speck({ x: bubble.x + random.around(3.5), y: bubble.y + random.around(3.5) });
      }
    }
  }
  for (const box of sheet.page.writingBoxes) {
    if (box.name in sheet.answers) writeAnswer(hand, sheet.answers[box.name], box, random);
  }
  const nameBox = sheet.page.writingBoxes.find(({ name }) => name === 'name');
  if (!nameBox) return;
  const room = { ...nameBox, x: nameBox.x + 15, width: nameBox.width - 20 };
  if (sheet.name === undefined) hand.scribble(room);
  else writeAnswer(hand, sheet.name, { ...room, height: room.height - 1 }, random);
}

function drawThumb(context: SKRSContext2D, markerRadius: number, random: Random): void {
  const radius = random.between(8, 10);
  const tip = radius - markerRadius * random.between(0.6, 1.2);
  const blob = (colour: string, x: number, length: number, breadth: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x - breadth, -breadth, length, 2 * breadth, breadth);
    context.fill();
  };
  const skin = random.pick(SKIN_TONES);
  context.globalCompositeOperation = 'source-over';
  context.rotate(random.around(0.4));
  blob('rgba(0,0,0,0.2)', tip + 0.5, HAND_LENGTH, radius + 1.2);
  blob(skin, tip, HAND_LENGTH, radius);
  blob(skin, tip + 60, 60, 24);
  blob('rgba(255,225,215,0.45)', tip - 1, 14, radius * 0.62);
}

function tearCorner(context: SKRSContext2D, markerRadius: number, random: Random): void {
  const depth = markerRadius * random.between(0.3, 1.1);
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = 'black';
  context.beginPath();
  for (let y = -90; y <= 90; y += 1.5) context.lineTo(-depth + 0.1 * Math.abs(y) + random.around(0.7), y);
  context.lineTo(150, 0);
  context.fill();
}

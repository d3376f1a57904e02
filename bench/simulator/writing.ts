import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, ImageData } from '@napi-rs/canvas';
import type { Box } from '../../src/domain/sheet/layout';
import type { Hand } from './hand';
import type { GreyImage } from './printout';
import type { Random } from './random';

/** A text, with `\n` between lines; scanned lines of real writing; or whatever the function draws in the box. */
export type Answer = string | GreyImage[] | ((hand: Hand, box: Box) => void);

/** A line of writing, as the opacity of black ink. Lengths are in its pixels. */
export interface InkLine {
  ink: Canvas;
  baseline: number;
}

const FONTS = ['patrick-hand', 'caveat', 'indie-flower'];
const FONT_SIZE = 56;
/** Of 255: in a scan, anything paler is paper. */
const PAPER_GREY = 45;

for (const font of FONTS) {
  const file = `@fontsource/${font}/files/${font}-latin-400-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), font);
}

export const pickFont = (random: Random): string => random.pick(FONTS);

export function typeset(text: string, font: string, random: Random): InkLine {
  const ink = createCanvas(Math.max(1, text.length) * FONT_SIZE, 1.25 * FONT_SIZE);
  const context = ink.getContext('2d');
  const baseline = 0.92 * FONT_SIZE;
  let left = 4;
  for (const word of text.split(' ')) {
    context.font = `${Math.round(FONT_SIZE * random.between(0.95, 1.05))}px ${font}`;
    context.fillText(word, left, baseline + random.around(1.5));
    left += context.measureText(word).width + FONT_SIZE * random.between(0.32, 0.45);
  }
  const trimmed = createCanvas(Math.ceil(left), ink.height);
  trimmed.getContext('2d').drawImage(ink, 0, 0);
  return { ink: trimmed, baseline };
}

function lifted({ data, width, height }: GreyImage): InkLine {
  const darkest = data.toSorted()[Math.floor(0.01 * data.length)];
  const pixels = new Uint8ClampedArray(4 * data.length);
  const rows = new Float32Array(height);
  data.forEach((grey, at) => {
    pixels[4 * at + 3] = (255 * (255 - PAPER_GREY - grey)) / Math.max(40, 255 - PAPER_GREY - darkest);
    rows[Math.floor(at / width)] += pixels[4 * at + 3];
  });
  const ink = createCanvas(width, height);
  ink.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
  const fullest = Math.max(...rows);
  return { ink, baseline: rows.findLastIndex((row) => row > 0.5 * fullest) };
}

/** Each line sits roughly on its rule, so that tails cross the rule and tall letters may reach the one above. */
export function writeAnswer(hand: Hand, answer: Answer, box: Box & { lines?: number }, random: Random): void {
  if (typeof answer === 'function') {
    answer(hand, box);
    return;
  }
  const font = pickFont(random);
  const lines =
    typeof answer === 'string'
      ? answer.split('\n').map((text) => typeset(text, font, random))
      : answer.map(lifted);
  const pitch = box.height / (box.lines ?? 1);
  const height = pitch * random.between(0.85, 1.1);
  const lift = random.between(0.1, 1.3);
  lines.forEach((line, index) => {
    const x = box.x + random.between(1, 5);
    const scale = Math.min(height / line.ink.height, (box.x + box.width + 2 - x) / line.ink.width);
    hand.trace(line, { x, y: box.y + (index + 1) * pitch - lift + random.around(0.3) }, scale);
  });
}

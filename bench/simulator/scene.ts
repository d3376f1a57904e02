import { createCanvas } from '@napi-rs/canvas';
import type { Point } from '../../src/domain/sheet/layout';
import type { Bend } from './bend';
import type { Condition } from './conditions';
import type { Random } from './random';

/** The desk is a square tile of this many pixels, two to the millimetre. */
export const DESK_TILE = 1024;

export interface Lighting {
  /** Red, green and blue gains: exposure and the lamp's colour. */
  gains: [number, number, number];
  brightness(desk: Point): number;
  /** Below 0 in full shadow and above 1 in full light. */
  shadowEdge(desk: Point): number;
  /** The share of the light that reaches the shadow. */
  shadowLight: number;
}

const DESKS = {
  wood: ['#6b4226', '#a9794a', '#3a2416'],
  cloth: ['#1f4433', '#7d2530', '#2c4a7c'],
  plain: ['#17171a', '#8b8d90', '#c9c2b2'],
};

export function drawDesk(conditions: Condition[], random: Random): Uint8ClampedArray {
  const context = createCanvas(DESK_TILE, DESK_TILE).getContext('2d');
  const kind = conditions.includes('white desk')
    ? undefined
    : random.pick(['wood', 'cloth', 'plain'] as const);
  context.fillStyle = random.pick(kind ? DESKS[kind] : ['#fafaf8', '#f1f2f4', '#f6f3ea']);
  context.fillRect(0, 0, DESK_TILE, DESK_TILE);
  for (let line = 0; kind === 'wood' && line < 250; line++) {
    context.fillStyle = `rgba(${random.pick(['30,15,5', '230,190,140'])},${random.between(0.03, 0.18).toFixed(2)})`;
    context.fillRect(0, random.below(DESK_TILE), DESK_TILE, random.between(1, 6));
  }
  context.fillStyle = 'rgba(255,255,255,0.3)';
  for (let at = 0; kind === 'cloth' && at < DESK_TILE; at += 64) {
    context.fillRect(at, 0, 28, DESK_TILE);
    context.fillRect(0, at, DESK_TILE, 28);
  }
  // Pens, coins and other papers lie about.
  for (let thing = kind ? random.below(7) : 0; thing > 0; thing--) {
    const [width, height] = random.pick([
      [280, 16],
      [44, 44],
      [300, 420],
    ]);
    context.setTransform(1, 0, 0, 1, random.below(DESK_TILE), random.below(DESK_TILE));
    context.rotate(random.angle());
    context.fillStyle = random.pick(['#f4f4f0', '#16161c', '#2547a8', '#d9b53a']);
    context.beginPath();
    context.roundRect(0, 0, width, height, width === height ? width / 2 : 3);
    context.fill();
  }
  return context.getImageData(0, 0, DESK_TILE, DESK_TILE).data;
}

export function lightScene(radius: number, bend: Bend, conditions: Condition[], random: Random): Lighting {
  const dim = conditions.includes('dim light');
  const exposure = dim ? random.between(0.24, 0.45) : random.between(0.72, 1);
  const warmth = dim ? random.between(0, 0.2) : random.between(-0.05, 0.09);
  const lamp = { x: random.around(0.7), y: random.around(0.7) };
  const falloff = random.between(0.03, 0.14);
  const direction = random.angle();
  const edge = {
    offset: random.around(0.45 * radius),
    blur: random.between(0.6, 4),
    wobble: random.between(0, 14),
  };
  const outline = random.waves(90);
  // A hand or phone leaves a band of shadow; a wall or body, everything to one side.
  const breadth = random.pick([random.between(35, 80), 1e4]);
  return {
    gains: [exposure * (1 + warmth / 2), exposure, exposure * (1 - warmth)],
    brightness: ({ x, y }) => {
      const slope = bend.height({ x: x - lamp.x, y: y - lamp.y }) - bend.height({ x, y });
      const fromLamp = Math.hypot(x / radius - lamp.x, y / radius - lamp.y);
      return (1 + 0.6 * slope) / (1 + falloff * fromLamp ** 2);
    },
    shadowEdge: ({ x, y }) => {
      const past =
        x * Math.cos(direction) + y * Math.sin(direction) - edge.offset + edge.wobble * outline(x, y);
      return Math.max(past, -breadth - past) / edge.blur;
    },
    shadowLight: conditions.includes('hard shadow') ? random.between(dim ? 0.5 : 0.3, 0.6) : 1,
  };
}

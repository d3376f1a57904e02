import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Box, Point } from '../../src/domain/sheet/layout';
import { type Condition, PENS, type Pen } from './conditions';
import type { MarkKind } from './pupil';
import type { Random } from './random';
import type { InkLine } from './writing';

interface Ink {
  colour: string;
  /** Ranges: of a line's width in mm, and of one stroke's opacity. */
  width: [number, number];
  pressure: [number, number];
}

const GRAPHITE = '58,58,64';
const INKS: Record<Pen, Ink> = {
  'heavy pencil': { colour: GRAPHITE, width: [0.55, 0.8], pressure: [0.6, 0.85] },
  'light pencil': { colour: GRAPHITE, width: [0.45, 0.65], pressure: [0.2, 0.34] },
  'blue ballpoint': { colour: '32,42,140', width: [0.35, 0.5], pressure: [0.7, 0.92] },
  'black ballpoint': { colour: '28,26,32', width: [0.35, 0.5], pressure: [0.7, 0.92] },
  'red ballpoint': { colour: '200,38,56', width: [0.35, 0.5], pressure: [0.7, 0.92] },
};

export const penIn = (conditions: Condition[]): Pen =>
  PENS.find((pen) => conditions.includes(pen)) ?? 'heavy pencil';

/** One pupil's pen, pressure and slant. Draws in millimetres. */
export class Hand {
  private readonly colour: string;
  private readonly width: number;
  private readonly pressure: number;
  private readonly slant: number;
  private readonly spirals: boolean;

  constructor(
    private readonly context: SKRSContext2D,
    pen: Pen,
    private readonly random: Random,
  ) {
    this.colour = INKS[pen].colour;
    this.width = random.between(...INKS[pen].width);
    this.pressure = random.between(...INKS[pen].pressure);
    this.slant = random.angle();
    this.spirals = random.chance(0.4);
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  mark(kind: MarkKind, bubble: Point, radius: number): void {
    const { random } = this;
    const near = (spread: number): Point => ({
      x: bubble.x + random.around(spread),
      y: bubble.y + random.around(spread),
    });
    const pressure = this.pressure * random.between(0.88, 1.1);
    const centre = near(0.3);
    const size = radius * random.between(0.85, 1.2);
    const line = (...points: [number, number][]): void =>
      this.stroke(
        points.map(([x, y]) => ({
          x: centre.x + (x + random.around(0.12)) * size,
          y: centre.y + (y + random.around(0.12)) * size,
        })),
        // A single line is pressed harder than shading is.
        Math.min(0.95, pressure + 0.28),
      );
    switch (kind) {
      case 'tick':
        line([-0.65, -0.1], [-0.2, 0.55], [0.35, -0.3], [1.05, -1.05]);
        break;
      case 'cross':
        line([-0.8, -0.8], [0, 0], [0.8, 0.8]);
        line([0.8, -0.8], [0, 0], [-0.8, 0.8]);
        break;
      case 'overspill':
        this.shade(near(0.5), radius * random.between(1.15, 1.45), pressure);
        break;
      case 'partial':
        if (random.chance(0.5)) this.shade(near(0.45), radius * random.between(0.58, 0.72), pressure);
        else this.hatch(centre, radius * 0.95, pressure, random.between(0.5, 0.7));
        break;
      case 'erased':
        // What a rubber leaves is in proportion to how hard the pupil presses.
        this.smudge(near(0.5), radius * 1.5, this.pressure * random.between(0.06, 0.2));
        this.hatch(centre, radius * 0.9, this.pressure * random.between(0.02, 0.1), 1, GRAPHITE);
        break;
      case 'faint':
        this.hatch(bubble, radius * 0.9, 0.15, 1, GRAPHITE);
        break;
      default:
        this.shade(centre, radius * random.between(0.8, 1.05), pressure);
    }
  }

  /** Where the pen rested for a moment. */
  speck({ x, y }: Point): void {
    this.stroke(
      [
        { x, y },
        { x: x + this.random.around(0.3), y: y + this.random.around(0.3) },
      ],
      this.pressure,
    );
  }

  /** Writes the line in this pen, from `start` on its baseline, with `scale` millimetres for each of its pixels. */
  trace({ ink, baseline }: InkLine, start: Point, scale: number): void {
    const coloured = createCanvas(ink.width, ink.height).getContext('2d');
    coloured.drawImage(ink, 0, 0);
    coloured.globalCompositeOperation = 'source-in';
    coloured.fillStyle = `rgba(${this.colour},${this.linePressure.toFixed(3)})`;
    coloured.fillRect(0, 0, ink.width, ink.height);
    this.context.imageSmoothingQuality = 'high';
    this.context.drawImage(
      coloured.canvas,
      start.x,
      start.y - baseline * scale,
      ink.width * scale,
      ink.height * scale,
    );
  }

  /** One stroke through the points. */
  draw(...points: Point[]): void {
    this.stroke(points, this.linePressure);
  }

  /** Loops that pass for joined-up writing, and spell nothing. */
  scribble({ x, y, width, height }: Box): void {
    const { random } = this;
    let left = x;
    for (let word = 0; word < 2; word++) {
      const letters = Math.min(4 + random.below(5), Math.floor(width / 7));
      const points = Array.from({ length: letters }, (_, letter) => {
        const tall = height * (letter === 0 || random.chance(0.25) ? 0.6 : random.between(0.2, 0.32));
        const loop = random.between(-0.4, 1.1);
        return Array.from({ length: 10 }, (_, step) => {
          const turn = (step / 10) * 2 * Math.PI;
          const rise = (tall * (1 - Math.cos(turn))) / 2;
          return {
            x: left + (letter + step / 10) * 2.7 + loop * Math.sin(turn) + 0.25 * rise,
            y: y + 0.8 * height - rise,
          };
        });
      });
      this.draw(...points.flat());
      left += letters * 2.7 + 4;
    }
  }

  private get linePressure(): number {
    return Math.min(0.9, this.pressure + 0.2);
  }

  private shade(centre: Point, radius: number, pressure: number): void {
    if (this.colour === GRAPHITE) this.smudge(centre, radius * 1.15, pressure * 0.3);
    if (!this.spirals) {
      this.hatch(centre, radius, pressure, 1);
      return;
    }
    const turns = Math.ceil(radius / (0.55 * this.width));
    for (let turn = 1; turn <= turns; turn++) {
      const [dx, dy, start] = [this.random.around(0.22), this.random.around(0.22), this.random.angle()];
      const points = Array.from({ length: 14 }, (_, step) => {
        const reach = ((radius - this.width / 3) * (turn - step / 14)) / turns;
        const angle = start + step * 0.52;
        return { x: centre.x + dx + reach * Math.cos(angle), y: centre.y + dy + reach * Math.sin(angle) };
      });
      this.stroke(points, pressure * this.random.between(0.8, 1.1));
    }
  }

  /** To and fro across a disc, stopping after `share` of its width. */
  private hatch(centre: Point, radius: number, pressure: number, share: number, colour = this.colour): void {
    const { random } = this;
    const angle = this.slant + random.around(0.3);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const edge = radius - this.width / 3;
    let last: Point | undefined;
    for (let across = -edge, side = 1; across < edge * (2 * share - 1); side = -side) {
      const along = side * (Math.sqrt(edge ** 2 - across ** 2) + random.around(0.25));
      const point = { x: centre.x + across * cos - along * sin, y: centre.y + across * sin + along * cos };
      if (last) this.stroke([last, point], pressure * random.between(0.8, 1.1), colour);
      last = point;
      across += this.width * random.between(0.3, 0.8);
    }
  }

  private smudge({ x, y }: Point, radius: number, depth: number): void {
    const gradient = this.context.createRadialGradient(x, y, radius * 0.5, x, y, radius);
    gradient.addColorStop(0, `rgba(${GRAPHITE},${depth.toFixed(3)})`);
    gradient.addColorStop(1, `rgba(${GRAPHITE},0)`);
    this.context.fillStyle = gradient;
    this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private stroke(points: Point[], opacity: number, colour = this.colour): void {
    const { context } = this;
    context.strokeStyle = `rgba(${colour},${Math.min(1, opacity).toFixed(3)})`;
    context.lineWidth = this.width * this.random.between(0.85, 1.15);
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.stroke();
  }
}

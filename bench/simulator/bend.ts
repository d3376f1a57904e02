import type { Point } from '../../src/domain/sheet/layout';
import type { Random } from './random';

/** Paper bent in space without stretching. All in mm, from the paper's centre. */
export interface Bend {
  /** The height of the paper over a point of the desk. */
  height(desk: Point): number;
  toPaper(desk: Point): Point;
  toDesk(paper: Point): Point;
}

const STEP = 2;
const REACH = 200;

/** No sheet lies quite flat. A curled one rises 8 to 22 mm: at both ends, at one, in an arch, or along a fold. */
export function bendPaper(radius: number, curled: boolean, random: Random): Bend {
  const direction = random.chance(0.6)
    ? (random.below(4) * Math.PI) / 2 + random.around(0.15)
    : random.angle();
  const [cos, sin] = [Math.cos(direction), Math.sin(direction)];
  const rise = (curled ? random.between(8, 22) : random.between(0, 2)) * (radius / 150);
  const shape = random.pick([
    (t: number) => t * t,
    (t: number) => Math.max(0, t) ** 2.5,
    (t: number) => Math.cos((t * Math.PI) / 2),
    (t: number) => Math.hypot(t, 0.03),
  ]);
  const profile = (along: number): number => rise * shape(Math.max(-1, Math.min(1, along / radius)));
  const ripple = random.waves(110);
  const rippleHeight = curled ? random.between(0.3, 1.2) : 0.25;

  // How much more paper than desk lies between the centre and each step.
  const steps = REACH / STEP;
  const slack = new Float64Array(2 * steps + 1);
  for (let step = 1; step <= steps; step++) {
    for (const side of [-1, 1]) {
      const climb = profile(side * step * STEP) - profile(side * (step - 1) * STEP);
      slack[steps + side * step] = slack[steps + side * (step - 1)] + side * (Math.hypot(STEP, climb) - STEP);
    }
  }
  const slide = ({ x, y }: Point, sign: number): Point => {
    const at = Math.max(0, Math.min(2 * steps - 1, steps + (x * cos + y * sin) / STEP));
    const index = Math.floor(at);
    const length = sign * (slack[index] + (at - index) * (slack[index + 1] - slack[index]));
    return { x: x + length * cos, y: y + length * sin };
  };
  return {
    height: ({ x, y }) => profile(x * cos + y * sin) + rippleHeight * ripple(x, y),
    toPaper: (desk) => slide(desk, 1),
    toDesk: (paper) => slide(paper, -1),
  };
}

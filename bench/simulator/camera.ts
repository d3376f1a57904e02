import type { Point, Size } from '../../src/domain/sheet/layout';
import type { Bend } from './bend';
import { type Condition, photoSize } from './conditions';
import type { Paper } from './paper';
import type { Random } from './random';

export interface Camera extends Size {
  /** The point of the desk under the paper that a pixel shows. */
  deskAt(pixel: Point): Point;
  /** At the paper's centre. */
  pixelsPerMm: number;
}

const DEGREE = Math.PI / 180;
/** The room kept round a mark that must be seen, in mm. */
const CLEARANCE = 6;

const turn = ({ x, y }: Point, angle: number): Point => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** A pinhole camera that looks at the paper's centre, framed as a teacher would frame it. */
export function aimCamera(paper: Paper, bend: Bend, conditions: Condition[], random: Random): Camera {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const camera = tryAim(paper, bend, conditions, random);
    if (camera) return camera;
  }
  throw new Error('No view leaves out one corner mark and shows all the rest.');
}

function tryAim(paper: Paper, bend: Bend, conditions: Condition[], random: Random): Camera | undefined {
  const tilt = DEGREE * (conditions.includes('tilt to 35°') ? random.between(18, 35) : random.between(0, 8));
  const axis = random.angle();
  const askew = random.around((paper.hidden ? 30 : 5) * DEGREE);
  const quarterTurned = (random.below(4) * Math.PI) / 2 + askew;
  const roll = conditions.includes('any rotation') ? random.pick([random.angle(), quarterTurned]) : askew;
  const distance = Math.max(paper.width, paper.height) * random.between(1.15, 1.6);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];

  const project = (point: Point): Point => {
    const desk = bend.toDesk(point);
    const z = bend.height(desk);
    const { x, y } = turn(desk, -axis);
    const depth = distance - y * sin - z * cos;
    return turn({ x: x / depth, y: (y * cos - z * sin) / depth }, axis + roll);
  };
  const outline = [-0.5, 0, 0.5].flatMap((x) =>
    [-0.5, 0, 0.5].map((y) => project({ x: x * paper.width, y: y * paper.height })),
  );
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const upright = photoSize(conditions);
  const [width, height] =
    right - left > bottom - top ? [upright.height, upright.width] : [upright.width, upright.height];
  const zoom = Math.min(width / (right - left), height / (bottom - top)) * random.between(0.8, 0.98);
  const origin = {
    x: width / 2 - (zoom * (left + right)) / 2 + random.around((width - zoom * (right - left)) / 2),
    y: height / 2 - (zoom * (top + bottom)) / 2 + random.around((height - zoom * (bottom - top)) / 2),
  };
  const pixelsPerMm = zoom / distance;
  const pixelOf = (point: Point): Point => {
    const { x, y } = project(point);
    return { x: origin.x + zoom * x, y: origin.y + zoom * y };
  };

  if (conditions.includes('half a sheet')) {
    const side = random.pick([-0.5, 0.5]);
    if (height > width) origin.y = height * (0.5 + side);
    else origin.x = width * (0.5 + side);
  } else if (paper.hidden) {
    const { x, y } = pixelOf(paper.hidden);
    const beyond = random.between(0, 4) * pixelsPerMm;
    if (random.chance(0.5)) origin.x += x < width / 2 ? -x - beyond : width - x + beyond;
    else origin.y += y < height / 2 ? -y - beyond : height - y + beyond;
    const isSeen = (pixel: Point): boolean =>
      Math.min(pixel.x, pixel.y, width - pixel.x, height - pixel.y) > CLEARANCE * pixelsPerMm;
    if (!paper.shown.every((point) => isSeen(pixelOf(point)))) return undefined;
  }

  const deskAt = (pixel: Point): Point => {
    const ray = turn({ x: (pixel.x - origin.x) / zoom, y: (pixel.y - origin.y) / zoom }, -axis - roll);
    let desk = { x: 0, y: 0 };
    // Where the ray meets the paper depends on the paper's height there, so go round until it settles.
    for (let round = 0, z = 0; round < 6; round++, z = bend.height(desk)) {
      const depth = (distance * cos - z) / Math.max(0.05, cos + ray.y * sin);
      desk = turn({ x: ray.x * depth, y: (ray.y * depth + z * sin) / cos }, axis);
    }
    return desk;
  };
  return { width, height, pixelsPerMm, deskAt };
}

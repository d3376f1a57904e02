import sharp from 'sharp';
import { type Bend, bendPaper } from './bend';
import { aimCamera, type Camera } from './camera';
import type { Condition } from './conditions';
import type { Paper } from './paper';
import type { Random } from './random';
import { DESK_TILE, drawDesk, type Lighting, lightScene } from './scene';

/** Rays are traced this many pixels apart, and interpolated between. */
const CELL = 16;
/** For each traced ray: the texture's x and y, the brightness and the shadow's edge. */
const NODE = 4;

/** Photographs the paper on a desk, and gives the JPEG. */
export async function expose(paper: Paper, conditions: Condition[], random: Random): Promise<Buffer> {
  const radius = Math.max(paper.width, paper.height) / 2;
  const bend = bendPaper(radius, conditions.includes('curl'), random);
  const camera = aimCamera(paper, bend, conditions, random);
  const lighting = lightScene(radius, bend, conditions, random);
  const raw = { width: camera.width, height: camera.height, channels: 3 } as const;
  const image = render(
    paper,
    drawDesk(conditions, random),
    trace(paper, bend, camera, lighting),
    camera,
    lighting,
  );

  let blurMm = conditions.includes('mild blur') ? random.between(0.16, 0.3) : random.between(0.04, 0.1);
  if (conditions.includes('heavy blur')) blurMm = random.between(1.6, 2.4);
  const blurred = await sharp(image, { raw })
    .blur({ sigma: Math.max(0.6, blurMm * camera.pixelsPerMm), minAmplitude: 0.08 })
    .raw()
    .toBuffer();
  const pixels = new Uint8ClampedArray(blurred.buffer, blurred.byteOffset, blurred.length);
  addNoise(
    pixels,
    camera.width,
    conditions.includes('dim light') ? random.between(3.5, 7) : random.between(1, 3),
    random,
  );
  const quality = Math.round(
    conditions.includes('strong JPEG') ? random.between(35, 60) : random.between(78, 93),
  );
  return sharp(pixels, { raw }).jpeg({ quality, optimiseCoding: false }).toBuffer();
}

function trace(
  { texture, pixelsPerMm }: Paper,
  bend: Bend,
  camera: Camera,
  lighting: Lighting,
): Float32Array[] {
  const columns = Math.ceil(camera.width / CELL) + 1;
  return Array.from({ length: Math.ceil(camera.height / CELL) + 1 }, (_, row) => {
    const nodes = new Float32Array(NODE * columns);
    for (let column = 0; column < columns; column++) {
      const desk = camera.deskAt({ x: column * CELL, y: row * CELL });
      const { x, y } = bend.toPaper(desk);
      const at = [x * pixelsPerMm + texture.width / 2, y * pixelsPerMm + texture.height / 2];
      nodes.set([...at, lighting.brightness(desk), lighting.shadowEdge(desk)], NODE * column);
    }
    return nodes;
  });
}

function render(
  paper: Paper,
  desk: Uint8ClampedArray,
  rays: Float32Array[],
  { width, height }: Camera,
  { gains, shadowLight }: Lighting,
): Uint8ClampedArray {
  const { width: across, height: down } = paper.texture;
  // The canvas's own bytes have their alpha multiplied in, so they interpolate and blend directly.
  const texels = paper.texture.data();
  const below = 4 * across;
  const toDesk = 2 / paper.pixelsPerMm;
  const image = new Uint8ClampedArray(3 * width * height);
  const nodes = new Float32Array(rays[0].length);
  for (let y = 0, out = 0; y < height; y++) {
    const [upper, lower] = [rays[Math.floor(y / CELL)], rays[Math.floor(y / CELL) + 1]];
    for (let i = 0; i < nodes.length; i++) nodes[i] = upper[i] + ((lower[i] - upper[i]) * (y % CELL)) / CELL;
    for (let x = 0; x < width; x++, out += 3) {
      const node = NODE * ((x / CELL) | 0);
      const share = (x % CELL) / CELL;
      const u = nodes[node] + (nodes[node + NODE] - nodes[node]) * share;
      const v = nodes[node + 1] + (nodes[node + NODE + 1] - nodes[node + 1]) * share;
      const edge = nodes[node + 3] + (nodes[node + NODE + 3] - nodes[node + 3]) * share;
      const lit = edge < 0 ? shadowLight : edge > 1 ? 1 : shadowLight + (1 - shadowLight) * edge;
      const light = lit * (nodes[node + 2] + (nodes[node + NODE + 2] - nodes[node + 2]) * share);
      const onDesk =
        4 * (((v * toDesk + 200) & (DESK_TILE - 1)) * DESK_TILE + ((u * toDesk + 300) & (DESK_TILE - 1)));
      if (u < 0 || v < 0 || u >= across - 1 || v >= down - 1) {
        for (let c = 0; c < 3; c++) image[out + c] = desk[onDesk + c] * light * gains[c];
        continue;
      }
      const at = 4 * ((v | 0) * across + (u | 0));
      const du = u - (u | 0);
      const dv = v - (v | 0);
      const bare = 1 - texels[at + 3] / 255;
      for (let c = 0; c < 3; c++) {
        const top = texels[at + c] + (texels[at + c + 4] - texels[at + c]) * du;
        const foot = texels[at + c + below] + (texels[at + c + below + 4] - texels[at + c + below]) * du;
        image[out + c] = (top + (foot - top) * dv + bare * desk[onDesk + c]) * light * gains[c];
      }
    }
  }
  return image;
}

/** Mostly in brightness, with a little in colour, as a phone leaves it. */
function addNoise(pixels: Uint8ClampedArray, width: number, sigma: number, random: Random): void {
  for (let at = 0; at < pixels.length; ) {
    const grain = random.noise(width + 1);
    for (let x = 0; x < width; x++, at += 3) {
      const grey = sigma * grain[x];
      const tint = 0.5 * sigma * grain[width - x];
      pixels[at] += grey + tint;
      pixels[at + 1] += grey;
      pixels[at + 2] += grey - tint;
    }
  }
}

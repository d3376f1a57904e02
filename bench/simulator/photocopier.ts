import sharp from 'sharp';
import type { GreyImage } from './printout';
import type { Random } from './random';

/** Two passes through a tired copier: lines thicken or break up, and it adds specks, a streak and a grey ground. */
export async function photocopyTwice(
  print: GreyImage,
  pixelsPerMm: number,
  random: Random,
): Promise<GreyImage> {
  const { width, height } = print;
  const threshold = random.chance(0.5) ? random.between(150, 180) : random.between(118, 135);
  let { data } = print;
  for (let pass = 0; pass < 2; pass++) {
    const scanned = await sharp(data, { raw: { width, height, channels: 1 } })
      .blur(0.1 * pixelsPerMm)
      .extractChannel(0)
      .raw()
      .toBuffer();
    const drum = random.waves(90 * pixelsPerMm);
    const bands = Float32Array.from({ length: width }, (_, x) => threshold + 10 * drum(x, 0));
    const copy = new Uint8ClampedArray(data.length);
    for (let y = 0; y < height; y++) {
      const grain = random.noise(width);
      for (let x = 0; x < width; x++) {
        copy[y * width + x] = 128 + 3 * (scanned[y * width + x] + 11 * grain[x] - bands[x]);
      }
    }
    data = new Uint8Array(copy.buffer);
  }
  addDirt({ data, width, height }, pixelsPerMm, random);
  return { data, width, height };
}

function addDirt({ data, width, height }: GreyImage, pixelsPerMm: number, random: Random): void {
  const specks = (random.between(0.005, 0.06) * data.length) / pixelsPerMm ** 2;
  for (let speck = 0; speck < specks; speck++) {
    const side = Math.ceil(random.between(0.3, 1) ** 3 * 0.4 * pixelsPerMm);
    const corner = random.below(height - side) * width + random.below(width - side);
    for (let row = 0; row < side; row++) data.fill(70, corner + row * width, corner + row * width + side);
  }
  const [toner, ground] = [random.between(0, 50), random.between(0, 0.16)];
  const streak = { x: random.below(width), depth: random.chance(0.4) ? random.between(0.1, 0.35) : 0 };
  const haze = random.waves(120 * pixelsPerMm);
  const columns = Float32Array.from(
    { length: width },
    (_, x) =>
      ground * (1 + 0.5 * haze(x, 0)) +
      streak.depth * Math.exp(-(((x - streak.x) / (0.2 * pixelsPerMm)) ** 2)),
  );
  for (let y = 0; y < height; y++) {
    const grain = random.noise(width);
    for (let x = 0; x < width; x++) {
      const dirt = Math.min(1, columns[x] * Math.max(0, 1 + 0.5 * grain[x]));
      data[y * width + x] = Math.max(toner, data[y * width + x] * (1 - dirt));
    }
  }
}

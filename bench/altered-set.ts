import { existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { cacheFolder } from './cache';
import type { RealLayout } from './real-set';
import { Random } from './simulator/random';

export const ALTERATIONS = ['turned 90°', 'turned 180°', 'turned 270°', 'hard shadow'];

/** Leaves 35 to 55 % of the light on one side of a sharp line that passes near the centre, at any angle. */
function shadow(width: number, height: number, random: Random): Buffer {
  const reach = width + height;
  const place = `translate(${width * random.between(0.4, 0.6)} ${height * random.between(0.4, 0.6)}) rotate(${random.between(0, 360)})`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <rect y="${-reach}" width="${reach}" height="${2 * reach}" transform="${place}" opacity="${random.between(0.45, 0.65)}"/>
    </svg>`,
  );
}

async function alter(path: string, alteration: number, seed: number): Promise<Buffer> {
  const picture = sharp(path, { autoOrient: true }).flatten({ background: 'white' }).jpeg({ quality: 92 });
  if (ALTERATIONS[alteration] !== 'hard shadow') return picture.rotate(90 * (alteration + 1)).toBuffer();
  const { width, height } = (await picture.metadata()).autoOrient;
  return picture.composite([{ input: shadow(width, height, new Random(seed)) }]).toBuffer();
}

/** The same layouts, with each picture in every alteration. */
export async function alteredLayouts(layouts: RealLayout[]): Promise<RealLayout[]> {
  const folder = cacheFolder('altered', ['bench/altered-set.ts']);
  const altered: RealLayout[] = [];
  for (const layout of layouts) {
    const pictures = layout.pictures.flatMap((picture) =>
      ALTERATIONS.map(async (group, alteration) => {
        const name = `${layout.name}-${basename(picture.path)}`;
        const path = join(folder, `${name}-${alteration}.jpg`);
        if (!existsSync(path)) writeFileSync(path, await alter(picture.path, alteration, crc32(name)));
        return { ...picture, path, groups: [group] };
      }),
    );
    altered.push({ ...layout, pictures: await Promise.all(pictures) });
  }
  return altered;
}

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ROOT } from '../../scripts/build';
import { dataPath } from '../public-data';
import type { BenchOptions } from '../report';
import type { GreyImage } from '../simulator/printout';

export type SetName =
  'iam-train' | 'iam-eval' | 'car-a-eval' | 'student-photo-lines' | 'student-photo-pages' | 'gnhk-lines';

export interface Sample {
  file: string;
  path: string;
  text: string;
}

export const HAS_HANDWRITING = existsSync(dataPath('handwriting/iam-eval.tsv'));

function unpacked(name: SetName): string {
  const folder = join(ROOT, '.cache', 'handwriting-sets', name);
  if (!existsSync(folder)) {
    const partial = `${folder}.${process.pid}`;
    mkdirSync(partial, { recursive: true });
    execFileSync('tar', ['-xf', dataPath(`handwriting/${name}.tar`), '-C', partial]);
    renameSync(partial, folder);
  }
  return folder;
}

/** In the order of their names' hashes, so that a short sample is the start of a long one. */
export function samplesOf(name: SetName, count = Infinity): Sample[] {
  const folder = unpacked(name);
  return readFileSync(dataPath(`handwriting/${name}.tsv`), 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((row) => {
      const [file, , text] = row.split('\t');
      return {
        file,
        path: join(folder, file),
        text: name.endsWith('pages') ? text.replaceAll('\\n', '\n') : text,
      };
    })
    .map((sample) => ({ sample, hash: createHash('sha256').update(sample.file).digest('hex') }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .slice(0, count)
    .map(({ sample }) => sample);
}

export async function greyOf(picture: string | Buffer): Promise<GreyImage> {
  const { data, info } = await sharp(picture).greyscale().raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8Array(data), width: info.width, height: info.height };
}

export const onHandwriting =
  (run: (options: BenchOptions) => Promise<string>) =>
  async (options: BenchOptions): Promise<string> =>
    HAS_HANDWRITING ? run(options) : `Skipped: there is no ${dataPath('handwriting')}. Set CHALKMARK_DATA.`;

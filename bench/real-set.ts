import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { Driver } from './drive/driver';
import { dataPath } from './public-data';
import type { Trial } from './tally';

export const REAL_FOLDER = dataPath('omr');

export interface RealLayout {
  name: string;
  template: string;
  pictures: Omit<Trial, 'line'>[];
}

/** None where the data folder is missing. */
export function realLayouts(): RealLayout[] {
  const names = existsSync(REAL_FOLDER) ? readdirSync(REAL_FOLDER).sort() : [];
  return names.flatMap((name) => {
    const labels = join(REAL_FOLDER, name, 'expected.csv');
    if (!existsSync(labels)) return [];
    const { data } = Papa.parse<Record<string, string>>(readFileSync(labels, 'utf8'), {
      header: true,
      delimiter: ',',
      skipEmptyLines: true,
    });
    const pictures = data.map(({ file, ...truth }) => ({
      path: join(REAL_FOLDER, name, file),
      groups: [name],
      truth,
    }));
    return { name, template: join(REAL_FOLDER, name, 'template.json'), pictures };
  });
}

export async function scanReal(driver: Driver, layouts: RealLayout[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { template, pictures } of layouts) {
    await driver.loadLayoutFile(template);
    const lines = await driver.scan(pictures.map(({ path }) => path));
    trials.push(...pictures.map((picture, index) => ({ ...picture, line: lines[index] })));
  }
  return trials;
}

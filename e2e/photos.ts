import { type Fill, type Printout, photograph, type Shot } from '../bench/simulator';
import { type Upload, upload } from './teacher';

/** One character a digit, and one a question, with a space for a blank. */
export function filled(number: string, answers: string, others: Fill = {}): Fill {
  const spread = (prefix: string, text: string): string[][] =>
    [...text].map((mark, index) => [`${prefix}${index + 1}`, mark.trim()]);
  return { ...Object.fromEntries([...spread('id', number), ...spread('q', answers)]), ...others };
}

export async function photo(
  name: string,
  printout: Printout,
  fill: Fill,
  shot: Partial<Shot> = {},
): Promise<Upload> {
  return upload(name, (await photograph(printout, { seed: 1, fill, ...shot })).jpeg);
}

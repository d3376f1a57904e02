import { type Trial, tally, troubles } from './tally';

export interface BenchOptions {
  count?: number;
  seed: number;
  rounds: number;
  peer?: string;
  verbose: boolean;
}

export function table(header: string[], rows: (string | number)[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)} %`;

const share = (part: number, whole: number): string =>
  part > 0 ? `${part} (${((100 * part) / whole).toFixed(2)} %)` : '0';

interface AccuracyTable {
  heading: string;
  groups: string[];
  verbose: boolean;
  countsPupils?: boolean;
}

/** One row for all the trials, then one for each group. */
export function accuracyTable(
  trials: Trial[],
  { heading, groups, verbose, countsPupils }: AccuracyTable,
): string {
  const row = (name: string, part: Trial[]): (string | number)[] => {
    const total = tally(part);
    const shares = [total.right, total.sureWrong, total.doubtful].map((count) => share(count, total.fields));
    const pupils = countsPupils ? [total.wrongPupils] : [];
    return [
      name,
      `${total.read} of ${total.pictures}`,
      total.fields,
      ...shares,
      total.silentlyWrongPictures,
      ...pupils,
    ];
  };
  const header = [
    heading,
    'Read',
    'Fields',
    'Right',
    'Sure and wrong',
    'Doubtful',
    'Pictures silently wrong',
  ];
  const rows = groups.flatMap((group) => {
    const part = trials.filter((trial) => trial.groups.includes(group));
    return part.length > 0 ? [row(group, part)] : [];
  });
  const text = table(
    [...header, ...(countsPupils ? ['Wrong pupils'] : [])],
    [row('**All**', trials), ...rows],
  );
  return verbose ? [text, '', ...troubles(trials)].join('\n') : text;
}

import type { ScanLine } from './drive/driver';

/** A picture, what it truly holds, and what the reader made of it. A truth of `?` is not scored. */
export interface Trial {
  path: string;
  groups: string[];
  truth: Record<string, string>;
  seat?: number;
  line: ScanLine;
}

export interface Tally {
  pictures: number;
  read: number;
  /** Of the pictures that were read. */
  fields: number;
  right: number;
  sureWrong: number;
  doubtful: number;
  silentlyWrongPictures: number;
  wrongPupils: number;
}

interface Verdict {
  name: string;
  right: boolean;
  doubtful: boolean;
}

function verdicts({ truth, line }: Trial): Verdict[] {
  if (line.status === 'refused') return [];
  return Object.entries(truth)
    .filter(([, value]) => value !== '?')
    .map(([name, value]) => ({
      name,
      right: line.fields[name] === value,
      doubtful: line.doubtful.includes(name),
    }));
}

const isSureWrong = ({ right, doubtful }: Verdict): boolean => !right && !doubtful;

function hasWrongPupil(trial: Trial): boolean {
  const wrongSeat = trial.line.status === 'read' && trial.line.seat !== trial.seat;
  return wrongSeat || verdicts(trial).some((verdict) => /^id\d+$/.test(verdict.name) && isSureWrong(verdict));
}

export function tally(trials: Trial[]): Tally {
  const all = trials.flatMap(verdicts);
  return {
    pictures: trials.length,
    read: trials.filter(({ line }) => line.status === 'read').length,
    fields: all.length,
    right: all.filter(({ right }) => right).length,
    sureWrong: all.filter(isSureWrong).length,
    doubtful: all.filter(({ doubtful }) => doubtful).length,
    silentlyWrongPictures: trials.filter((trial) => verdicts(trial).some(isSureWrong)).length,
    wrongPupils: trials.filter(hasWrongPupil).length,
  };
}

/** A line for each refusal, and for each field that is wrong or doubtful. */
export function troubles(trials: Trial[]): string[] {
  return trials.flatMap((trial) => {
    const { path, groups, truth, line } = trial;
    const fields = verdicts(trial)
      .filter(({ right, doubtful }) => doubtful || !right)
      .map(
        ({ name, doubtful }) =>
          `  - ${name}: ${doubtful ? 'doubtful' : 'SURE AND WRONG'}, read "${line.fields[name]}", truly "${truth[name]}"`,
      );
    const notes = line.status === 'refused' ? [`  - refused: ${line.cause}`] : fields;
    if (hasWrongPupil(trial)) notes.push('  - WRONG PUPIL');
    return notes.length > 0 ? [`- ${path} (${groups.join(', ')})`, ...notes] : [];
  });
}

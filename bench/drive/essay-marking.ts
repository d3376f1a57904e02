// The verb `essay`.
import type { Doubt } from '../../src/domain/essays/advice';
import type { EssayFlag } from '../../src/domain/essays/reading';
import { isTooLong } from '../../src/domain/essays/task';
import { fromCaller } from '../command-line';
import type { Driver } from './driver';
import { ESSAY_ROW, type EssayRow, essayClassesOf, MARKED_ESSAY, type MarkedEssay } from './essay-rows';
import { readJsonLines } from './json-lines';
import { fileAndOption, rounded, withPacks } from './marking';

export interface EssayLine {
  id: EssayRow['id'];
  /** Null for an essay that was refused. */
  score: number | null;
  continuous: number | null;
  traits: Record<string, number>;
  sure: boolean;
  doubt?: Doubt;
  flag?: EssayFlag;
  ms: number;
}

/** One line for each row, in order. The time of the marked essays is shared among the rows. */
export async function markEssayRows(
  driver: Driver,
  rows: EssayRow[],
  taught: MarkedEssay[] = [],
): Promise<EssayLine[]> {
  const classes = essayClassesOf(rows, taught);
  if (classes.length > 0) await driver.call('warmUpEssays', [], classes[0].task);
  const lines = new Map<EssayRow, EssayLine>();
  for (const { rows: own, isNewPrompt, ...asked } of classes) {
    const { suggestions, ms } = await driver.call('markEssays', [], asked);
    for (const [at, row] of own.entries()) {
      const suggestion = suggestions[at];
      const doubt = suggestion ? (suggestion.doubt ?? (isNewPrompt ? 'few-marks' : undefined)) : 'flagged';
      lines.set(row, {
        id: row.id,
        score: suggestion?.mark ?? null,
        continuous: suggestion && rounded(suggestion.score, 4),
        traits: suggestion?.traits ?? {},
        sure: !doubt,
        doubt,
        flag: suggestion ? suggestion.flag : isTooLong(row.essay) ? 'too-long' : 'unread',
        ms: rounded(ms / own.length, 1),
      });
    }
  }
  return rows.flatMap((row) => lines.get(row) ?? []);
}

export function essay(args: string[]): Promise<EssayLine[]> {
  const [file, taughtFile] = fileAndOption(args, 'taught');
  const rows = readJsonLines(file, ESSAY_ROW);
  const taught = taughtFile === undefined ? [] : readJsonLines(fromCaller(taughtFile), MARKED_ESSAY);
  return withPacks((driver) => markEssayRows(driver, rows, taught));
}

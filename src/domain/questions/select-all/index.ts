import type { Answer, BubbledType } from '../question-type';
import { exactCredit, letters, parseRow } from '../rows';

export interface SelectAllFormat {
  type: 'select-all';
  values: string[];
  partialCredit: boolean;
}

/** The share of right options filled less the share of wrong ones filled, so filling them all earns nothing. */
function partialCredit(answer: Answer, accepted: Answer, values: string[]): number {
  const right = answer.filter((value) => accepted.includes(value)).length;
  const wrongOptions = Math.max(1, values.length - accepted.length);
  return Math.max(0, right / accepted.length - (answer.length - right) / wrongOptions);
}

export const selectAll: BubbledType<SelectAllFormat> = {
  initial: { type: 'select-all', values: letters(4), partialCredit: true },
  shape: ({ values }) => ({ kind: 'row', values }),
  interpret: ([answer]) => ({ answer }),
  parse: (text, { values }) => parseRow(text, values),
  credit: (answer, accepted, format) =>
    format.partialCredit ? partialCredit(answer, accepted, format.values) : exactCredit(answer, accepted),
  several: true,
};

import type { BubbledType } from '../question-type';
import { exactCredit, interpretSingle, letters, parseSingle } from '../rows';

export interface ChoiceFormat {
  type: 'choice';
  values: string[];
}

export const choice: BubbledType<ChoiceFormat> = {
  initial: { type: 'choice', values: letters(4) },
  shape: ({ values }) => ({ kind: 'row', values }),
  interpret: interpretSingle,
  parse: (text, { values }) => parseSingle(text, values),
  credit: exactCredit,
  several: false,
};

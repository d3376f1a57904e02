import type { BubbledType } from '../question-type';
import { exactCredit, interpretSingle, parseSingle } from '../rows';

export interface TrueFalseFormat {
  type: 'true-false';
}

const VALUES = ['T', 'F'];

export const trueFalse: BubbledType<TrueFalseFormat> = {
  initial: { type: 'true-false' },
  shape: () => ({ kind: 'row', values: VALUES }),
  interpret: interpretSingle,
  parse: (text) => parseSingle(text, VALUES),
  credit: exactCredit,
  several: false,
};

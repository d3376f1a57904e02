import { readPackFile } from '../../runtime/packs';
import { installedTagger } from '../quantities/tagger';
import { crossEncoderSignal } from './cross-encoder';
import { grammarSignal } from './grammar';
import { installedChecker } from './grammar/installed';
import { keywordsSignal } from './keywords';
import { lexicalSignal } from './lexical';
import { noModelAnswerSignal } from './no-model-answer';
import { partMarksSignal } from './part-marks';
import { quantitySignal } from './quantity';
import { siameseSignal } from './siamese';
import type { Signal } from './signal';
import { summarySignal } from './summary';
import { zeroShotSignal } from './zero-shot';

/** Runs first, since it restates the answer for the others. */
export const QUANTITY_SIGNAL: Signal = quantitySignal(installedTagger);

/** Quick enough to run afresh whenever a question is opened. */
export const WORD_SIGNALS: Signal[] = [
  keywordsSignal(() => readPackFile('grammar', 'synonyms.txt')),
  lexicalSignal,
  summarySignal,
  partMarksSignal,
  grammarSignal(installedChecker),
];

/** These need the short-answer pack, and what they find is kept. */
export const MODEL_SIGNALS: Signal[] = [
  crossEncoderSignal,
  siameseSignal,
  noModelAnswerSignal,
  zeroShotSignal,
];

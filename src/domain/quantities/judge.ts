// Judges an answer to a quantity question by the parser alone, so that it is marked alike on every device.
import {
  commonUnits,
  differenceOf,
  isRepeated,
  isSameAmount,
  meaningsOf,
  valuesIn,
  withoutUnit,
} from './compare';
import type { Key } from './key';
import { mentionsIn, withYears } from './mentions';
import { isModified } from './modifiers';
import { type Notation, withOtherMark } from './notation';
import { findQuantities, isBare, type Quantity, quantitiesOf } from './quantity';
import type { Difference, Doubt } from './reasons';
import { folded, leadUpTo } from './scan';
import { toSi } from './units/unit';
import { type Step, stepsOf } from './working';

/** `no-unit` and `wrong-unit` have the right number. */
export type Verdict = 'right' | 'no-unit' | 'wrong-unit' | 'wrong';

export interface Judgement {
  verdict: Verdict;
  doubt?: Doubt;
  /** The quantity that was judged. */
  quantity?: Quantity;
  difference?: Difference;
}

const HEDGE = /\b(?:or|maybe|either|perhaps|ou|oder|o)\b|या|或/i;
const UNIT_HEDGE = /^ ?(?:\(? ?or\b|\/)/i;
const ONLY_PUNCTUATION = /^[\s,;/&?|]*(?:and )?$/;
const CLEAN_END = /^[\s.!)]*$|^[.,;] /;
const SIGN_NEXT = /^[^\s\p{L}.,;:!?)]/u;
const BROKEN_DECIMAL = /\d ?[.,] ?$/;
const AFTER_NOUGHT = /(?<![\d.,])0 ?[.,] ?$/;
const DASH_BEFORE = /[-−–] *$/;
const GLUED_LETTERS = /^[a-z]/i;
const MOST_QUANTITIES = 100;
const NOISE = 1e-11;
/** An uncertainty beyond this share of the value is a way of guessing. */
const WIDEST_UNCERTAINTY = 0.2;

function accepts({ low, high }: Key, value: number): boolean {
  const slack = NOISE * Math.max(Math.abs(low), Math.abs(high));
  return value >= low - slack && value <= high + slack;
}

/** The meaning of the quantity's unit in which the key accepts it. */
function acceptedMeaning(key: Key, quantity: Quantity) {
  const { spread, value } = quantity;
  const values = spread?.kind === 'range' ? [spread.low, spread.high] : [value];
  const wanted = key.quantity.unit;
  return meaningsOf(quantity).find(
    ({ unit }) =>
      unit.si === wanted.si &&
      values.every((each) => valuesIn(each, unit, wanted).some((got) => accepts(key, got))),
  );
}

/** Half a percent of 1945 is nine years, and of a sum's result more than a slip. */
function isOtherCount({ quantity: wanted, isWhole }: Key, { value, unit, spread }: Quantity): boolean {
  const isOtherWhole = spread?.kind === 'range' || (Number.isInteger(value) && value !== wanted.value);
  return isWhole && unit.symbol === wanted.unit.symbol && isOtherWhole;
}

function judgeQuantity(key: Key, quantity: Quantity, rest: string): Omit<Judgement, 'quantity'> {
  const { spread, value } = quantity;
  const meaning = acceptedMeaning(key, quantity);
  if (meaning) {
    const isWide =
      spread?.kind === 'plus-minus' && spread.high - value > WIDEST_UNCERTAINTY * Math.abs(value);
    if (isWide && !accepts(key, spread.high)) return { verdict: 'right', doubt: 'range' };
    if (isOtherCount(key, quantity)) return { verdict: 'right', doubt: 'count' };
    const isOpen = meaning.isGuess || GLUED_LETTERS.test(rest);
    return { verdict: 'right', doubt: isOpen ? 'unit' : quantity.doubt };
  }
  if (spread?.kind === 'range') return { verdict: 'wrong', doubt: 'range' };
  const hasTheNumber = accepts(key, value);
  if (hasTheNumber && isBare(key.quantity)) return { verdict: 'right', doubt: 'extra-unit' };
  const verdict = hasTheNumber ? (isBare(quantity) ? 'no-unit' : 'wrong-unit') : 'wrong';
  const keyMayMeanIt = key.quantity.others.length > 0 && isSameAmount(quantity, key.quantity);
  // A rise of 10 °C is a rise of 10 K.
  const mayBeRise =
    hasTheNumber && [quantity, key.quantity].every(({ unit }) => /^(?:K|°C)$/.test(unit.symbol));
  const mayBeUnread = commonUnits(quantity, key.quantity)
    ? SIGN_NEXT.test(rest)
    : !CLEAN_END.test(rest) || !(hasTheNumber || isBare(quantity));
  const mayBeSi = isBare(quantity) && !hasTheNumber && value === toSi(key.quantity.value, key.quantity.unit);
  return {
    verdict,
    doubt: keyMayMeanIt || mayBeRise || mayBeUnread || mayBeSi ? 'unit' : quantity.doubt,
    difference:
      verdict === 'no-unit' ? { kind: verdict } : differenceOf(quantity, { ...key.quantity, others: [] }),
  };
}

/** A year may be the answer, though it is no quantity elsewhere. */
function quantitiesIn(answer: string, notation: Notation): Quantity[] {
  return quantitiesOf(answer, withYears(answer, mentionsIn(answer, notation)), notation);
}

const narrowed = (steps: Step[], keep: (step: Step) => boolean): Step[] =>
  steps.some(keep) ? steps.filter(keep) : steps;

const isResult = ({ isWorking, isQualified }: Step): boolean => !isWorking && !isQualified;
const isNew = ({ quantity, isComputed }: Step, given: Quantity[]): boolean =>
  isComputed || !isRepeated(quantity, given);

/** The last that was calculated or, from there on, the last of the key's kind. */
function finalResult(key: Key, steps: Step[], given: Quantity[]): Step | undefined {
  const results = narrowed(
    steps.filter(({ isWorking }) => !isWorking),
    isResult,
  );
  const latest = results.slice(
    Math.max(
      0,
      results.findLastIndex(({ isComputed }) => isComputed),
    ),
  );
  const fresh = narrowed(latest, (step) => isNew(step, given));
  return narrowed(fresh, ({ quantity }) => commonUnits(quantity, key.quantity) !== undefined).at(-1);
}

/** Whether something else is offered beside the final result. */
function hasRival(key: Key, steps: Step[], final: Step, given: Quantity[]): boolean {
  const isRight = ({ quantity }: Step): boolean => acceptedMeaning(key, quantity) !== undefined;
  const isSame = (a: Quantity, b: Quantity): boolean =>
    isSameAmount(a, b) || (isBare(a) && isSameAmount(withoutUnit(a, b), b));
  return steps.some((step, index) => {
    if (!isResult(step) || isSame(step.quantity, final.quantity) || (isRight(step) && isRight(final)))
      return false;
    const next: Step | undefined = steps[index + 1];
    const isListed =
      (next === final && ONLY_PUNCTUATION.test(next.gap)) ||
      (steps[index - 1] === final && ONLY_PUNCTUATION.test(step.gap));
    if (isListed || HEDGE.test(`${step.gap} ${next?.gap ?? ''}`)) return true;
    const isUsed = steps
      .slice(index + 1)
      .some((later) => later.isWorking && isSame(later.quantity, step.quantity));
    const hasOwnName =
      step.name !== undefined && step.name !== final.name && (final.name !== undefined || final.isComputed);
    // Where the answer is one of the question's quantities, so is a guess.
    const isOffered = isNew(step, given) || !isNew(final, given);
    return commonUnits(step.quantity, final.quantity) && isOffered && !isUsed && !hasOwnName;
  });
}

function judgeAsRead(key: Key, answer: string, given: Quantity[], notation: Notation): Judgement {
  const steps = stepsOf(answer, quantitiesIn(answer, notation));
  if (steps.length > MOST_QUANTITIES) return { verdict: 'wrong', doubt: 'several' };
  const final = finalResult(key, steps, given);
  if (!final) return { verdict: 'wrong', doubt: steps.length > 0 ? 'unfinished' : 'no-number' };
  const { quantity } = final;
  if (final.isQualified) return { verdict: 'wrong', doubt: 'qualified', quantity };
  if (hasRival(key, steps, final, given)) return { verdict: 'wrong', doubt: 'several' };
  const lead = folded(leadUpTo(answer, quantity.start));
  const rest = folded(answer.slice(quantity.end, quantity.end + 8));
  const judgement = { ...judgeQuantity(key, quantity, rest), quantity };
  if (final === steps.at(-1) && UNIT_HEDGE.test(rest))
    return { ...judgement, doubt: judgement.doubt ?? 'several' };
  if (judgement.verdict !== 'wrong' && isModified(answer, quantity))
    return { ...judgement, doubt: 'qualified' };
  if (DASH_BEFORE.test(lead) && judgement.difference?.kind === 'sign') return { ...judgement, doubt: 'sign' };
  // "Write 2 km in metres" is not answered by 2 km.
  if (judgement.verdict === 'right' && isRepeated(quantity, given) && !isRepeated(key.quantity, given))
    return { ...judgement, doubt: 'repeated' };
  // The right result may stand before a check, or before the answer to a second part.
  const wasRight = steps.some(
    (step) => step !== final && isResult(step) && acceptedMeaning(key, step.quantity),
  );
  const isUnclear =
    judgement.verdict === 'right' ? AFTER_NOUGHT.test(lead) : wasRight || BROKEN_DECIMAL.test(lead);
  return isUnclear ? { ...judgement, doubt: 'several' } : judgement;
}

/** `question` is its text, whose numbers are not taken for the answer. */
export function judge(key: Key, answer: string, question: string, notation: Notation): Judgement {
  const given = findQuantities(question, notation);
  const judgement = judgeAsRead(key, answer, given, notation);
  const isSettled = judgement.doubt || (judgement.verdict === 'right' && notation.decimal !== 'either');
  if (isSettled) return judgement;
  // Nobody loses marks unseen for writing 1,250 in the other way.
  const other = judgeAsRead(key, answer, given, withOtherMark(notation));
  const matters =
    other.verdict !== judgement.verdict && (notation.decimal === 'either' || other.verdict !== 'wrong');
  return matters ? { ...judgement, doubt: 'separator' } : judgement;
}

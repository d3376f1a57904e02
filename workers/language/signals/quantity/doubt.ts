// Numbers that contradict nothing for certain, but that nobody has checked.
import { commonUnits, isSameAmount } from '../../../../src/domain/quantities/compare';
import { isBare } from '../../../../src/domain/quantities/quantity';
import type { Doubt } from '../../../../src/domain/quantities/reasons';
import { agrees, hasTheNumber, isPronounLike, type Pairing, sharedWords } from './pair';
import type { Question, Stated, Statement } from './stated';

const isLike = (a: Stated, b: Stated): boolean => commonUnits(a.quantity, b.quantity) !== undefined;

/** A stray is in no model answer and not in the question. */
function matters(stray: Stated, answer: Stated[], { unmet, missing }: Pairing, question: Question): boolean {
  const isReused = (later: Stated): boolean =>
    later.isWorking && later !== stray && isSameAmount(later.quantity, stray.quantity);
  if (stray.isComputed && answer.some(isReused)) return false;
  if (isPronounLike(stray)) return missing.length > 0;
  if (!stray.isWorking && !stray.isQualified)
    return (
      !isBare(stray.quantity) || unmet.length > 0 || question.credited.some((each) => isLike(stray, each))
    );
  const unused = question.given.quantities.filter(
    (each) => !answer.some((wrote) => agrees(wrote, each) || hasTheNumber(wrote, each)),
  );
  return isBare(stray.quantity)
    ? unmet.length > 0
    : [...unmet, ...unused].some((each) => isLike(stray, each));
}

/** The model answer picks one of the question's quantities, and the answer another. */
function picksAnother(answer: Stated[], { unmet, same }: Pairing): boolean {
  const others = answer.filter((wrote) => !wrote.isWorking && !same.some((pair) => pair.wrote === wrote));
  return unmet.some(
    (expected) =>
      expected.isGiven &&
      !expected.isWorking &&
      others.some((wrote) => wrote.isGiven && isLike(wrote, expected)),
  );
}

const RATIO = /^ ?(?::|to) ?$/;
const LIST = /^ ?[,;<>] ?$/;

/** 1:1 has no number that 2:1 lacks, and neither has (5, 2) beside (2, 5). */
function hasOtherOrder(answer: Stated[], { full }: Question): boolean {
  const pairsIn = (quantities: Stated[], joint: RegExp): Stated[][] =>
    quantities.flatMap(({ gap }, at) =>
      at > 0 && joint.test(gap) ? [quantities.slice(at - 1, at + 1)] : [],
    );
  const [ratios, lists] = [RATIO, LIST].map((joint) =>
    full.flatMap(({ quantities }) => pairsIn(quantities, joint)),
  );
  const has = (wanted: Stated[][], first: Stated, second: Stated): boolean =>
    wanted.some(([a, b]) => agrees(first, a) && agrees(second, b));
  return (
    pairsIn(answer, RATIO).some(([a, b]) => ratios.length > 0 && !has(ratios, a, b)) ||
    pairsIn(answer, LIST).some(([a, b]) => isLike(a, b) && has(lists, b, a) && !has(lists, a, b))
  );
}

/** "6 protons and 6 neutrons" gives one count for two things. */
function reusesNumber({ same, missing }: Pairing): boolean {
  return same.some(({ wrote, expected }) =>
    missing.some((other) => isLike(wrote, other) && sharedWords(wrote, other) > sharedWords(wrote, expected)),
  );
}

function namesAnother(own: string[], { missing }: Pairing, { full, given }: Question): boolean {
  const hasOwn = (labels: string[], others: string[]): boolean =>
    labels.some((label) => !others.includes(label) && !given.labels.includes(label));
  return full.every(({ labels }) => (missing.length > 0 || hasOwn(labels, own)) && hasOwn(own, labels));
}

export function doubtOf(
  { quantities, labels }: Statement,
  strays: Stated[],
  pairing: Pairing,
  question: Question,
): Doubt | undefined {
  const unclear = pairing.same.find(({ wrote }) => wrote.quantity.doubt);
  if (unclear) return unclear.wrote.quantity.doubt;
  if (pairing.same.some(({ wrote, expected }) => wrote.isModified && !expected.isModified))
    return 'qualified';
  const isUnchecked =
    strays.some((stray) => matters(stray, quantities, pairing, question)) ||
    picksAnother(quantities, pairing) ||
    hasOtherOrder(quantities, question) ||
    reusesNumber(pairing) ||
    namesAnother(labels, pairing, question);
  return isUnchecked ? 'other-number' : undefined;
}

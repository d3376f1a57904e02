// Pairs an answer's quantities with those of one model answer, by amount, dimension and context.
import { commonUnits, isSameAmount, valuesIn, withoutUnit } from '../../../../src/domain/quantities/compare';
import { isBare, type Quantity } from '../../../../src/domain/quantities/quantity';
import type { Stated } from './stated';

export interface Pair {
  wrote: Stated;
  expected: Stated;
}

export interface Pairing {
  same: Pair[];
  /** The right number with no unit. */
  bare: Pair[];
  wrong: Pair[];
  /** What the model answer concludes, and the answer has nothing for. */
  missing: Stated[];
  /** What the model answer has and the answer lacks, be it only working or copied from the question. */
  unmet: Stated[];
}

const ROUGH_SHARE = 0.05;

/** The model answer concludes it. */
export const isAsked = ({ isWorking, isGiven, isAside }: Stated): boolean =>
  !isWorking && !isGiven && !isAside;
export const isPronounLike = ({ text }: Stated): boolean => /^(?:one|half|an? \w+)$/i.test(text);

export const endsOf = (quantity: Quantity): Quantity[] =>
  quantity.spread?.kind === 'range'
    ? [quantity.spread.low, quantity.spread.high].map((value) => ({ ...quantity, value }))
    : [quantity];

function isWithin(
  wrote: Quantity,
  expected: Quantity,
  { low, high }: { low: number; high: number },
): boolean {
  const units = commonUnits(wrote, expected);
  return (
    units !== undefined && valuesIn(wrote.value, ...units).some((value) => value >= low && value <= high)
  );
}

export function agrees({ quantity: wrote }: Stated, { quantity, isRough }: Stated): boolean {
  const [own, wanted] = [endsOf(wrote), endsOf(quantity)];
  if (own.length > 1 && wanted.length > 1) return own.every((end, at) => isSameAmount(end, wanted[at]));
  if (own.every((end) => wanted.some((each) => isSameAmount(end, each)))) return true;
  // The model answer may leave out a unit that goes without saying.
  if (isBare(quantity) && wrote.unit.si && isSameAmount(withoutUnit(wrote, quantity), quantity)) return true;
  const margin = isRough ? Math.abs(quantity.value) * ROUGH_SHARE : 0;
  const bounds = quantity.spread ?? { low: quantity.value - margin, high: quantity.value + margin };
  // "36 to 38 °C" allows what lies between, but "20 to 20,000 Hz" asks for its ends.
  const isLeeway = bounds.high - bounds.low <= Math.abs(quantity.value);
  return isLeeway && own.every((end) => isWithin(end, quantity, bounds));
}

export const hasTheNumber = (wrote: Stated, { quantity }: Stated): boolean =>
  isSameAmount(withoutUnit(wrote.quantity, quantity), quantity);

export const sharedWords = (a: Stated, b: Stated): number =>
  [...a.context].filter((stem) => b.context.has(stem)).length;

/** Above 0 if the answer's quantity is meant in the place of the other. */
function affinity(wrote: Stated, expected: Stated, isOnlyChoice: boolean): number {
  const [words, sameRole] = [sharedWords(wrote, expected), wrote.isWorking === expected.isWorking];
  const { spread } = expected.quantity;
  if (!sameRole || (spread && !wrote.quantity.spread && isWithin(wrote.quantity, expected.quantity, spread)))
    return 0;
  const hasUnits = !isBare(wrote.quantity) && !isBare(expected.quantity);
  if (hasUnits)
    return commonUnits(wrote.quantity, expected.quantity) || hasTheNumber(wrote, expected) ? 10 + words : 0;
  // With no unit to go by, only the words around them tell, unless one of the two stands all alone.
  const isAlone =
    isOnlyChoice && (wrote.context.size === 0 || (expected.context.size === 0 && isBare(expected.quantity)));
  const least = isPronounLike(wrote) || isPronounLike(expected) ? 2 : 1;
  return isAlone || words >= least ? 1 + words : 0;
}

/** "It freezes at 100 °C and boils at 0 °C" has both quantities, each in the other's place. */
function crossed(same: Pair[]): Pair[] {
  const fitsBetter = (own: Pair, other: Pair): boolean =>
    sharedWords(own.wrote, other.expected) > sharedWords(own.wrote, own.expected);
  const results = same.filter(({ wrote, expected }) => !wrote.isWorking && !expected.isWorking);
  return results.flatMap((own) => {
    const other = results.find(
      (each) =>
        commonUnits(each.expected.quantity, own.expected.quantity) &&
        !agrees(own.wrote, each.expected) &&
        fitsBetter(own, each) &&
        fitsBetter(each, own),
    );
    return other ? [{ wrote: own.wrote, expected: other.expected }] : [];
  });
}

/** `isStray` says that a quantity is in no model answer and not in the question. */
export function pairWith(answer: Stated[], model: Stated[], isStray: (wrote: Stated) => boolean): Pairing {
  // What is copied from the question, or denied, stands for nothing that the model answer concludes.
  const counts = (wrote: Stated, expected: Stated): boolean =>
    (!wrote.isGiven || expected.isGiven) && (!wrote.isQualified || expected.isQualified);
  const partners = (fits: typeof agrees, wrote: Stated): Stated[] =>
    model.filter((expected) => counts(wrote, expected) && fits(wrote, expected));
  const closest = (wrote: Stated, choices: Stated[]): Pair[] => {
    const rank = (each: Stated): number => sharedWords(wrote, each) + Number(each.text === wrote.text) * 100;
    return choices
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, 1)
      .map((expected) => ({ wrote, expected }));
  };
  const same = answer.flatMap((wrote) => closest(wrote, partners(agrees, wrote)));
  const met = new Set(answer.flatMap((wrote) => partners(agrees, wrote)));
  const bare = answer
    .filter(({ quantity, isWorking }) => isBare(quantity) && !isWorking)
    .flatMap((wrote) =>
      closest(
        wrote,
        partners(hasTheNumber, wrote).filter((each) => isAsked(each) && !met.has(each)),
      ),
    );
  for (const { wrote } of bare) for (const expected of partners(hasTheNumber, wrote)) met.add(expected);

  // A model answer may give one quantity twice, as in "1 litre (1000 ml)".
  const unmet = model.filter(
    (expected) =>
      ![...met].some(
        (each) => each === expected || (!each.isGiven && isSameAmount(each.quantity, expected.quantity)),
      ),
  );
  const open = new Set(unmet.filter((expected) => isAsked(expected) && !expected.isQualified));
  const strays = new Set(answer.filter((wrote) => isStray(wrote) && !wrote.isQualified));
  const isOnlyChoice = open.size === 1 && [...strays].filter(({ isWorking }) => !isWorking).length === 1;
  const wrong = [...open]
    .flatMap((expected) =>
      [...strays].map((wrote) => ({ wrote, expected, rank: affinity(wrote, expected, isOnlyChoice) })),
    )
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank || b.wrote.quantity.start - a.wrote.quantity.start)
    .filter(({ wrote, expected }) => strays.has(wrote) && open.delete(expected) && strays.delete(wrote));
  const swapped = crossed(same);
  const isWrongFor = (expected: Stated): boolean => wrong.some((pair) => agrees(pair.expected, expected));
  return {
    same: same.filter(({ wrote }) => !swapped.some((pair) => pair.wrote === wrote)),
    bare,
    wrong: [...wrong, ...swapped],
    missing: unmet.filter((expected) => isAsked(expected) && !isWrongFor(expected)),
    unmet,
  };
}

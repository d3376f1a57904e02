// The quantities that a text states, each with the words that say what it is about.
import { isRepeated } from '../../../../src/domain/quantities/compare';
import { type Mention, withYears } from '../../../../src/domain/quantities/mentions';
import { isModified } from '../../../../src/domain/quantities/modifiers';
import type { Notation } from '../../../../src/domain/quantities/notation';
import { type Quantity, quantitiesOf } from '../../../../src/domain/quantities/quantity';
import { leadUpTo } from '../../../../src/domain/quantities/scan';
import { unitOf } from '../../../../src/domain/quantities/units/unit';
import { type Step, stepsOf } from '../../../../src/domain/quantities/working';
import { isStopWord, stemsOf, wordsOf } from '../../text/words';
import { labelsIn } from './labels';

export interface Stated extends Step {
  text: string;
  context: Set<string>;
  /** It is copied from the question. */
  isGiven: boolean;
  /** It is an example, or the "one" in "one of the wires". */
  isAside: boolean;
  /** As in "about 300". */
  isRough: boolean;
  /** As in "46 pairs". */
  isModified: boolean;
}

export interface Statement {
  quantities: Stated[];
  /** Numbers that name something, as in "terminal 2", "the third" and "CO2". */
  labels: string[];
}

export interface Question {
  given: Statement;
  full: Statement[];
  /** Every quantity of a full model answer or key idea. */
  credited: Stated[];
}

const CHANGE =
  /\b(?:by|(?:rise|change|difference|increase|decrease|drop|fall)(?: (?:of|is|was|=))?) (?:about )?$/i;
const CLAUSE_END = /[,;.!?\n](?!\d)|\b(?:and|but|while|whereas|because|so)\b/i;
const EXAMPLE = /\b(?:e\.?g\.?|for example|for instance|such as)(?:[^.;)]|\.\d)*$/i;
const ROUGHLY = /(?:\b(?:about|around|roughly|nearly|almost|approx\w*\.?) |[~≈] ?)$/i;

const contentOf = (text: string): string[] => stemsOf(wordsOf(text).filter((word) => !isStopWord(word.text)));

/** A rise of 15 °C is a rise of 15 K. */
function asChange(quantity: Quantity): Quantity {
  const symbol = { K: '°C', '°C': 'K' }[quantity.unit.symbol];
  return symbol
    ? { ...quantity, others: [{ unit: unitOf([{ symbol, power: 1 }]), isGuess: false }] }
    : quantity;
}

/** In "terminals 1, 2 and 4" all three are labels. */
function withListedLabels(text: string, mentions: Mention[]): Mention[] {
  let labelEnd = -Infinity;
  return mentions.map((mention) => {
    const isListed =
      mention.start - labelEnd < 8 && /^(?:, ?|,? ?(?:and|or|&) )$/.test(text.slice(labelEnd, mention.start));
    const isLabel = !mention.isQuantity || (isListed && !mention.unitHolds);
    if (isLabel) labelEnd = mention.number.end;
    return isLabel ? { ...mention, isQuantity: false } : mention;
  });
}

export function statementOf(
  text: string,
  found: Mention[],
  notation: Notation,
  given: Quantity[],
): Statement {
  const mentions = withListedLabels(text, withYears(text, found));
  const steps = stepsOf(text, quantitiesOf(text, mentions, notation));
  const quantities = steps.map((step, index) => {
    const { start, end } = step.quantity;
    const following = text.slice(end, steps[index + 1]?.quantity.start);
    const before = contentOf(step.gap.split(CLAUSE_END).at(-1) ?? '').slice(-4);
    const behind = contentOf(following.split(CLAUSE_END)[0]).slice(0, 3);
    return {
      ...step,
      quantity: CHANGE.test(leadUpTo(text, start)) ? asChange(step.quantity) : step.quantity,
      text: text.slice(start, end),
      context: new Set([...before, ...behind]),
      isGiven: isRepeated(step.quantity, given),
      isAside:
        EXAMPLE.test(text.slice(Math.max(0, start - 60), start)) ||
        /^one of/i.test(text.slice(start, end + 3)),
      isModified: isModified(text, step.quantity),
      isRough: ROUGHLY.test(leadUpTo(text, start)),
    };
  });
  const isLabel = ({ isQuantity, number }: Mention): boolean =>
    !isQuantity && /\d/.test(text[number.end - 1]);
  const numbered = mentions.filter(isLabel).map(({ number }) => String(number.value));
  return {
    quantities,
    labels: [
      ...numbered,
      ...labelsIn(
        text,
        steps.map(({ quantity }) => quantity),
      ),
    ],
  };
}

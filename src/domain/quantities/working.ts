// What each quantity does in a pupil's working.
import type { Quantity } from './quantity';
import { folded } from './scan';

export interface Step {
  quantity: Quantity;
  /** It is calculated with, or is restated after an equals sign. */
  isWorking: boolean;
  /** It stands after an equals sign that has a calculation or another quantity before it. */
  isComputed: boolean;
  /** As in "not 6 N" and "less than 6 N". */
  isQualified: boolean;
  /** What its line of working is about: the F in "F = 2 × 3 = 6". */
  name?: string;
  /** The text since the quantity before. */
  gap: string;
}

const OPERATOR = '(?:[×*/÷+·^]|(?<![\\p{L}])(?:x|X|times|plus|divided by|multiplied by)(?![\\p{L}]))';
const BETWEEN_OPERANDS = new RegExp(`^[ )²³]*(?:${OPERATOR}|[-−–]|minus|\\) ?\\(|(?<! )\\()[ (]*$`, 'u');
const OPERATOR_BEFORE = /[\p{L})²³] ?[×*÷+/][ (]*$|(?:√|sqrt|sin|cos|tan|log|ln) ?\(?$/u;
const OPERATOR_AFTER = /^[ )]*[×*÷+] ?[\p{L}(]/u;
const EQUALS = '(?:[=≈≃→⇒]|[-=]>|equals?(?: to)?|gives|makes)';
const EQUALS_BEFORE = new RegExp(`${EQUALS}[ (~+]*(?:about |approx\\w*\\.? )?$`);
const ONLY_EQUALS = new RegExp(
  `^[\\s)²³]*(?:${EQUALS}|is(?: equal to)?|which is)[\\s(~+]*(?:about |approx\\w*\\.? )?$`,
);
const NAME = /(\p{L}[\p{L}\p{N}_]*) *=[^,;.\n]*$/u;
const AFTER_FORMULA = /=[^,;.\n=]+= *$/;
const QUALIFIER =
  /(?:\b(?:not|never|cannot|(?:is|was|are|does|do|ca|wo)n'?t)(?: be| equal(?: to)?| exactly)?|\b(?:more|less|greater|smaller|bigger|fewer|higher|lower|rather) than|\bat (?:least|most)|\binstead of|\b(?:above|below|under|over)) $|(?:(?<![-=])>|[<≤≥≠]|[<>!]=) ?$/i;

export function stepsOf(written: string, quantities: Quantity[]): Step[] {
  const text = folded(written);
  const gaps = [...quantities, { start: text.length }].map(({ start }, index) =>
    text.slice(quantities[index - 1]?.end ?? 0, start),
  );
  const isInner = (index: number): boolean =>
    index > 0 && index < quantities.length && gaps[index].length < 40;
  const operates = (index: number): boolean =>
    isInner(index) &&
    (BETWEEN_OPERANDS.test(gaps[index]) ||
      (gaps[index].trim() === '' && /[-−–]/.test(text[quantities[index].start])));
  const equates = (index: number): boolean => isInner(index) && ONLY_EQUALS.test(gaps[index]);
  const isOperand = (index: number): boolean =>
    operates(index) ||
    operates(index + 1) ||
    OPERATOR_BEFORE.test(gaps[index].slice(-12)) ||
    OPERATOR_AFTER.test(gaps[index + 1].slice(0, 12));
  let name: string | undefined;
  return quantities.map((quantity, index) => {
    const lead = gaps[index].slice(-40);
    const followsOperand = index > 0 && isOperand(index - 1) && EQUALS_BEFORE.test(lead);
    if (!operates(index) && !equates(index))
      name = NAME.exec(lead)?.[1] ?? (followsOperand ? name : undefined);
    return {
      quantity,
      name,
      isWorking: isOperand(index) || (equates(index + 1) && !isOperand(index + 1)),
      isComputed: equates(index) || followsOperand || AFTER_FORMULA.test(lead),
      isQualified: QUALIFIER.test(lead),
      gap: gaps[index],
    };
  });
}

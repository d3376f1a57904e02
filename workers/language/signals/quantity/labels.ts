// What holds a number without being a quantity, and so must be the same to the letter.
import { isBare, type Quantity } from '../../../../src/domain/quantities/quantity';
import { folded } from '../../../../src/domain/quantities/scan';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const MULTIPLES: Record<string, string> = { twice: 'doubl', thrice: 'tripl', trebl: 'tripl' };

const LABEL = new RegExp(
  [
    // Dates and times of day.
    String.raw`\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|\d{1,2}(?::\d\d)? ?[ap]\.?m\b`,
    // Algebra: 2x + 3.
    String.raw`\d*[xyn] ?[-−+] ?\d+`,
    // Formulas and codes: CO2, Mg2+, B12.
    String.raw`(?:[A-Za-z]{1,4}\d{1,3}){1,8}[A-Za-z]{0,2}(?:[-−+](?![\w]))?`,
    String.raw`\d{1,4}(?:st|nd|rd|th)\b|(?<!\b(?:per|one|an?) |\d )(?:${ORDINALS.join('|')}|[a-z]{3,6}teenth)\b`,
    'twice|thrice|doubl|tripl|trebl|quadrupl|halve',
    String.raw`(?:[IVX]{2,5}|BC|AD)\b`,
  ]
    .map((pattern) => String.raw`\b(?:${pattern})`)
    .join('|'),
  'g',
);

/** Each in one spelling, so that "3rd" is "third" and "CO₂" is "co2". */
export function labelsIn(text: string, quantities: Quantity[]): string[] {
  // The cm3 of a volume is no formula.
  const measured = quantities.filter((quantity) => !isBare(quantity));
  const rest = [...measured, { start: text.length }]
    .map(({ start }, at) => text.slice(measured[at - 1]?.end ?? 0, start))
    .join(';');
  return (folded(rest.normalize('NFKC')).match(LABEL) ?? []).map((written) => {
    const label = written.toLowerCase().replace(/[ .]/g, '').replaceAll('−', '-');
    if (ORDINALS.includes(label)) return String(ORDINALS.indexOf(label) + 1);
    return MULTIPLES[label] ?? label.replace(/^(\d+)(?:st|nd|rd|th)$/, '$1');
  });
}

import { t } from 'i18next';
import type { Comparison } from '../domain/quantities/reasons';

/** "Wrote 100 kg/m³; expected 1000 kg/m³ (10 times too small)", for the teacher or to the pupil. */
export function comparisonText(
  { wrote, expected, difference }: Comparison,
  reader: 'teacher' | 'pupil',
): string {
  if (!difference) return t(wrote === expected ? 'quantity:same' : 'quantity:agrees', { wrote, expected });
  const times = 'times' in difference ? difference.times : undefined;
  const how = t(`quantity:difference.${difference.kind}`, { times, context: times ? 'times' : undefined });
  return t(`quantity:wrote.${reader}`, { wrote, expected, how });
}

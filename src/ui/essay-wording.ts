import { t } from 'i18next';
import type { Criterion } from '../domain/questions/essay/rubric';

/** The teacher's name for a trait, or else the usual one. `index` is its place in the rubric. */
export function traitName({ name, measure }: Criterion, index: number): string {
  const usual = measure && measure !== 'overall' ? measure : 'own';
  return name.trim() || t(`questions:essay.trait.${usual}`, { number: index + 1 });
}

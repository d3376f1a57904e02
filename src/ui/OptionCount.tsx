import { t } from 'i18next';
import type { ReactNode } from 'react';
import { letters } from '../domain/questions/rows';
import { SHEET_LIMITS } from '../domain/sheet/spec';
import { Segments } from './fields';

const OPTIONS = letters(SHEET_LIMITS.choices)
  .map((last, index) => ({ value: index + 1, label: `A–${last}` }))
  .slice(1);

export function OptionCount({
  values,
  hint,
  onChange,
}: {
  values: string[];
  hint?: string;
  onChange(values: string[]): void;
}): ReactNode {
  return (
    <Segments
      label={t('common:options')}
      hint={hint}
      value={values.length}
      options={OPTIONS}
      onChange={(count) => onChange(letters(count))}
    />
  );
}

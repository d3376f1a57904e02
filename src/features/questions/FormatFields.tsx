import { t } from 'i18next';
import type { ReactNode } from 'react';
import {
  BUBBLED_TYPES,
  type BubbledFormat,
  type BubbledTypeName,
  withType,
} from '../../domain/questions/registry';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { Checkbox, NumberField, plainOptions, Segments, SelectField } from '../../ui/fields';
import { OptionCount } from '../../ui/OptionCount';

const MOST_TOLERANCE = 1_000_000;
const MOST_POINTS = 1000;
const COLUMN_COUNTS = plainOptions(
  Array.from({ length: SHEET_LIMITS.numberColumns }, (_, index) => index + 1),
);

interface Props {
  format: BubbledFormat;
  /** On an imported sheet the bubbles are given. */
  bubblesFixed: boolean;
  onChange(format: BubbledFormat): void;
}

export function FormatFields({ format, bubblesFixed, onChange }: Props): ReactNode {
  const types = (Object.keys(BUBBLED_TYPES) as BubbledTypeName[]).filter(
    (type) =>
      !bubblesFixed ||
      type === format.type ||
      ('values' in format && 'values' in BUBBLED_TYPES[type].initial),
  );
  return (
    <>
      <SelectField
        label={t('questions:typeLabel')}
        value={format.type}
        options={types.map((value) => ({ value, label: t(`questions:type.${value}`) }))}
        onChange={(type) => onChange(withType(format, type))}
      />
      {'values' in format && !bubblesFixed && (
        <OptionCount values={format.values} onChange={(values) => onChange({ ...format, values })} />
      )}
      {format.type === 'select-all' && (
        <Checkbox
          label={t('questions:partialCredit')}
          checked={format.partialCredit}
          onChange={(partialCredit) => onChange({ ...format, partialCredit })}
        />
      )}
      {format.type === 'number' && !bubblesFixed && (
        <div className="stack tight">
          <Segments
            label={t('questions:columns')}
            hint={t('questions:columnsHint')}
            value={format.columns}
            options={COLUMN_COUNTS}
            onChange={(columns) => onChange({ ...format, columns })}
          />
          <div className="field-pair">
            <Checkbox
              label={t('questions:decimal')}
              checked={format.decimal}
              onChange={(decimal) => onChange({ ...format, decimal })}
            />
            <Checkbox
              label={t('questions:signed')}
              checked={format.signed}
              onChange={(signed) => onChange({ ...format, signed })}
            />
          </div>
        </div>
      )}
      {format.type === 'number' && (
        <NumberField
          label={t('questions:tolerance')}
          min={0}
          max={MOST_TOLERANCE}
          value={format.tolerance}
          onChange={(tolerance) => onChange({ ...format, tolerance })}
        />
      )}
    </>
  );
}

interface Points {
  points: number;
  penalty: number;
}

export function PointsFields({
  points,
  penalty,
  onChange,
}: Points & { onChange(change: Partial<Points>): void }): ReactNode {
  return (
    <div className="field-pair">
      <NumberField
        label={t('questions:points')}
        min={0}
        max={MOST_POINTS}
        value={points}
        onChange={(value) => onChange({ points: value })}
      />
      <NumberField
        label={t('questions:penalty')}
        min={0}
        max={MOST_POINTS}
        value={penalty}
        onChange={(value) => onChange({ penalty: value })}
      />
    </div>
  );
}

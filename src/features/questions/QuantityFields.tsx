import { t } from 'i18next';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Notation } from '../../domain/quantities/notation';
import { TOLERANCE_KINDS } from '../../domain/quantities/tolerance';
import { possibleMarks, type QuantityRules, type Task } from '../../domain/written/task';
import { editQuantityRules } from '../../storage/written-questions';
import { Checkbox, Field, LiveInput, NumberField, SelectField } from '../../ui/fields';
import { pointsText } from '../../ui/wording';

// It brings the units library with it.
const KeyReading = lazy(() => import('./KeyReading'));

const MOST = { percent: 100, absolute: 1e15 };

interface Props {
  questionId: string;
  task: Task;
  rules: QuantityRules;
  notation: Notation;
}

export function QuantityFields({ questionId, task, rules, notation }: Props): ReactNode {
  const { key, tolerance, needsUnit, numberPoints } = rules;
  const edit = (change: Partial<QuantityRules>) => editQuantityRules(questionId, () => change);
  const editTolerance = (change: Partial<QuantityRules['tolerance']>) =>
    editQuantityRules(questionId, (now) => ({ tolerance: { ...now.tolerance, ...change } }));
  const partMarks = possibleMarks(task).slice(0, -1);
  return (
    <>
      <div className="stack tight">
        <Field label={t('quantity:key.label')} hint={t('quantity:key.hint')}>
          {(control) => (
            <LiveInput
              {...control}
              value={key}
              maxLength={200}
              autoCapitalize="none"
              spellCheck={false}
              onText={(text) => edit({ key: text })}
            />
          )}
        </Field>
        <div aria-live="polite">
          <Suspense>
            <KeyReading rules={rules} notation={notation} />
          </Suspense>
        </div>
      </div>
      <div className="row written-settings">
        <SelectField
          label={t('quantity:tolerance.label')}
          value={tolerance.kind}
          options={TOLERANCE_KINDS.map((kind) => ({ value: kind, label: t(`quantity:tolerance.${kind}`) }))}
          onChange={(kind) => editTolerance({ kind })}
        />
        {tolerance.kind !== 'figures' && (
          <NumberField
            key={tolerance.kind}
            label={t(`quantity:tolerance.amount.${tolerance.kind}`)}
            min={0}
            max={MOST[tolerance.kind]}
            value={tolerance.amount}
            onChange={(amount) => editTolerance({ amount })}
          />
        )}
      </div>
      <Checkbox
        label={t('quantity:needsUnit')}
        checked={needsUnit}
        onChange={(checked) => edit({ needsUnit: checked })}
      />
      <div className="row written-settings">
        <SelectField
          label={t(needsUnit ? 'quantity:numberPoints.required' : 'quantity:numberPoints.optional')}
          hint={partMarks.length < 2 ? t('quantity:numberPoints.noRoom') : undefined}
          value={String(numberPoints)}
          options={partMarks.map((points) => ({
            value: String(points),
            label: t('quantity:numberPoints.option', { count: points, points: pointsText(points) }),
          }))}
          onChange={(points) => edit({ numberPoints: Number(points) })}
        />
      </div>
    </>
  );
}

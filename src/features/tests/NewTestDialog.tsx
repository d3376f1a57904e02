import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { letters } from '../../domain/questions/rows';
import { shortAnswer } from '../../domain/questions/short-answer';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { Dialog } from '../../ui/Dialog';
import { NumberField, SelectField, TextField } from '../../ui/fields';
import { OptionCount } from '../../ui/OptionCount';
import { stepPath } from '../../ui/paths';
import { useClassOptions } from './class-options';
import { createTest } from './create';

export function NewTestDialog({ onClose }: { onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [title, setTitle] = useState('');
  const [count, setCount] = useState(20);
  const [written, setWritten] = useState(0);
  const [values, setValues] = useState(letters(4));
  const [classId, setClassId] = useState('');
  const classes = useClassOptions(null);
  const defaultTitle = t('tests:defaultTitle', { date: new Date() });

  async function create(): Promise<void> {
    const formats = [
      ...Array(count).fill({ type: 'choice', values }),
      ...Array(written).fill(shortAnswer.initial),
    ];
    navigate(stepPath(await createTest(title.trim() || defaultTitle, classId || null, formats), 'questions'));
  }

  return (
    <Dialog
      title={t('tests:new')}
      action={{ label: t('tests:create'), disabled: count + written === 0, run: create }}
      onClose={onClose}
    >
      <TextField label={t('tests:name')} placeholder={defaultTitle} value={title} onChange={setTitle} />
      <div className="field-pair">
        <NumberField
          label={t('tests:questionCount')}
          whole
          hint={t('tests:bubbledHint')}
          min={0}
          max={SHEET_LIMITS.questions - written}
          value={count}
          onChange={setCount}
        />
        <NumberField
          label={t('tests:writtenCount')}
          hint={t('tests:writtenHint')}
          whole
          min={0}
          max={SHEET_LIMITS.questions - count}
          value={written}
          onChange={setWritten}
        />
      </div>
      {count > 0 && <OptionCount values={values} onChange={setValues} hint={t('tests:otherTypesLater')} />}
      {classes.length > 1 && (
        <SelectField label={t('tests:class')} value={classId} options={classes} onChange={setClassId} />
      )}
    </Dialog>
  );
}

import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Test } from '../../domain/test';
import { save, update } from '../../storage/changes';
import { LiveInput, Select } from '../../ui/fields';
import { undoable } from '../../ui/toasts';
import { testTitle } from '../../ui/wording';
import { useClassOptions } from './class-options';

export function TestHeading({ test, hasScans }: { test: Test; hasScans: boolean }): ReactNode {
  const options = useClassOptions(test.classId);

  function setClass(classId: string): void {
    const saving = save([update('tests', test.id, { classId: classId || null })]);
    if (hasScans) void undoable(t('tests:rematched'), saving);
  }

  return (
    <div className="test-heading">
      <h1 className="unseen">{testTitle(test)}</h1>
      <LiveInput
        className="bare title"
        aria-label={t('tests:name')}
        placeholder={t('common:untitledTest')}
        value={test.title}
        onText={(title) => save([update('tests', test.id, { title })])}
      />
      {options.length > 1 && (
        <Select
          className="input bare"
          label={t('tests:class')}
          value={test.classId ?? ''}
          options={options}
          onChange={setClass}
        />
      )}
    </div>
  );
}

import i18next, { t } from 'i18next';
import type { ReactNode } from 'react';
import { DECIMAL_MARKS, type Notation, WORD_LANGUAGES } from '../../domain/quantities/notation';
import { notationIn, type Test } from '../../domain/test';
import { save, update } from '../../storage/changes';
import { SelectField } from '../../ui/fields';

/** How numbers are read in all of a test's written questions. */
export function NotationFields({ test }: { test: Test }): ReactNode {
  const { decimal, language } = notationIn(test);
  const names = new Intl.DisplayNames(i18next.language, { type: 'language' });
  const change = (part: Partial<Notation>): unknown =>
    save([update('tests', test.id, (now) => ({ notation: { ...notationIn(now), ...part } }))]);
  return (
    <div className="row written-settings">
      <SelectField
        label={t('quantity:notation.decimal')}
        value={decimal}
        options={DECIMAL_MARKS.map((mark) => ({ value: mark, label: t(`quantity:notation.${mark}`) }))}
        onChange={(mark) => change({ decimal: mark })}
      />
      <SelectField
        label={t('quantity:notation.language')}
        value={language}
        options={WORD_LANGUAGES.map((code) => ({ value: code, label: names.of(code) ?? code }))}
        onChange={(code) => change({ language: code })}
      />
    </div>
  );
}

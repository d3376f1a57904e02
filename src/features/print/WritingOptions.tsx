import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { linesFor } from '../../domain/printing';
import { isWritten, questionLabel } from '../../domain/questions/question';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { save, update } from '../../storage/changes';
import { Checkbox, NumberField, Segments } from '../../ui/fields';

export function WhereTheyWrite({ marked: { test } }: { marked: MarkedTest }): ReactNode {
  return (
    <Segments
      label={t('answers:paper.where')}
      hint={t(test.boxes ? 'answers:paper.inBoxesHint' : 'answers:paper.apartHint')}
      value={test.boxes === true}
      options={[
        { value: true, label: t('answers:paper.inBoxes') },
        { value: false, label: t('answers:paper.apart') },
      ]}
      onChange={(boxes) => save([update('tests', test.id, { boxes })])}
    />
  );
}

export function LineCounts({ marked: { questions } }: { marked: MarkedTest }): ReactNode {
  return (
    <fieldset>
      <legend className="field-label">{t('answers:paper.lines')}</legend>
      <div className="line-counts">
        {questions.map(
          (question, index) =>
            isWritten(question) && (
              <NumberField
                key={question.id}
                label={t('common:question', { label: questionLabel(question, index) })}
                whole
                min={1}
                max={SHEET_LIMITS.lines}
                value={linesFor(question)}
                onChange={(lines) => save([update('questions', question.id, { lines })])}
              />
            ),
        )}
      </div>
    </fieldset>
  );
}

/** For a sheet of a test that has written questions. */
export function WritingOptions({ marked }: { marked: MarkedTest }): ReactNode {
  const { test } = marked;
  return (
    <div className="card row writing-options">
      <WhereTheyWrite marked={marked} />
      <LineCounts marked={marked} />
      {test.boxes && (
        <Checkbox
          label={t('answers:paper.withText')}
          checked={!test.bareBoxes}
          onChange={(withText) => save([update('tests', test.id, { bareBoxes: !withText })])}
        />
      )}
    </div>
  );
}

import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { canBePrinted } from '../../domain/printing';
import { isBubbled } from '../../domain/questions/question';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { restore, save } from '../../storage/changes';
import { db } from '../../storage/database';
import { Deleted } from '../../ui/Deleted';

/** Those that are on paper. Pupils' answers to them are still stored, and a new question would not get them. */
export function DeletedQuestions({
  marked: { test, questions, printings },
}: {
  marked: MarkedTest;
}): ReactNode {
  const stored = useLiveQuery(
    () => db.questions.where({ testId: test.id }).sortBy('position'),
    [test.id],
    [],
  );
  const inUse = printings.filter(({ id }) => !test.templateId || id === test.templateId);
  const items = stored.flatMap((question) => {
    if (!isBubbled(question)) {
      const [box] = inUse.findLast(({ boxes }) => boxes?.[question.id])?.boxes?.[question.id] ?? [];
      return question.deleted && box
        ? [{ id: question.id, label: Number.parseInt(box.name.slice(1), 10) }]
        : [];
    }
    const { id, deleted, label, format } = question;
    const canReturn = deleted && (test.templateId !== null || canBePrinted(format));
    const printing = canReturn && inUse.findLast((other) => other.questions[id]);
    return printing ? [{ id, label: label ?? Object.keys(printing.questions).indexOf(id) + 1 }] : [];
  });
  if (!test.templateId && questions.length >= SHEET_LIMITS.questions) return null;
  return (
    <Deleted
      title={t('questions:deletedList', { count: items.length })}
      items={items}
      nameOf={({ label }) => t('questions:asPrinted', { label })}
      onRestore={({ id }) => save([restore('questions', id)])}
    />
  );
}

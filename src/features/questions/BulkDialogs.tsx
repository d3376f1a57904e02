import { t } from 'i18next';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { leavesPaper } from '../../domain/printing';
import {
  isBubbled,
  isWritten,
  type Marking,
  newQuestion,
  nextPosition,
  withEveryMarking,
  withFormat,
} from '../../domain/questions/question';
import { BUBBLED_TYPES, type BubbledFormat } from '../../domain/questions/registry';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { put, remove, save, update } from '../../storage/changes';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Checkbox, NumberField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { undoable } from '../../ui/toasts';
import { FormatFields, PointsFields } from './FormatFields';

interface Props {
  marked: MarkedTest;
  onClose(): void;
}

export function AddQuestionsDialog({ marked: { test, questions }, onClose }: Props): ReactNode {
  const [count, setCount] = useState(1);
  const [format, setFormat] = useState<BubbledFormat>(
    questions.findLast(isBubbled)?.format ?? BUBBLED_TYPES.choice.initial,
  );

  function add(): Promise<void> {
    const first = nextPosition(questions);
    const changes = Array.from({ length: count }, (_, index) =>
      put('questions', newQuestion(test.id, first + index, format)),
    );
    return undoable(t('questions:added', { count }), save(changes));
  }

  return (
    <Dialog
      title={t('questions:add')}
      action={{ label: t('questions:addCount', { count }), run: add }}
      onClose={onClose}
    >
      <NumberField
        label={t('questions:howMany')}
        whole
        min={1}
        max={SHEET_LIMITS.questions - questions.length}
        value={count}
        onChange={setCount}
      />
      <FormatFields format={format} bubblesFixed={false} onChange={setFormat} />
    </Dialog>
  );
}

export function ChangeSeveralDialog({ marked: { test, questions, printings }, onClose }: Props): ReactNode {
  const [from, setFrom] = useState(1);
  const [to, setTo] = useState(questions.length);
  const [points, setPoints] = useState<Partial<Marking>>();
  const [format, setFormat] = useState<BubbledFormat>();
  const chosen = questions.slice(Math.min(from, to) - 1, Math.max(from, to));
  const [first] = chosen;
  const firstBubbled = chosen.find(isBubbled);
  const count = chosen.length;
  const firstPoints = { points: first.markings.A.points, penalty: first.markings.A.penalty };

  function change(): Promise<void> {
    const changes = chosen.map(({ id }) =>
      update('questions', id, (now) => {
        if (!isBubbled(now)) return { markings: withEveryMarking(now, { ...points, penalty: 0 }) };
        return withFormat({ markings: withEveryMarking(now, points ?? {}) }, format ?? now.format);
      }),
    );
    return undoable(t('questions:several.changed', { count }), save(changes));
  }

  function deleteChosen(): void {
    onClose();
    void undoable(
      t('questions:several.deleted', { count }),
      save(chosen.map(({ id }) => remove('questions', id))),
    );
  }

  const action = {
    label: t('questions:several.change', { count }),
    disabled: !points && !format,
    run: change,
  };
  return (
    <Dialog title={t('questions:several.title')} action={action} onClose={onClose}>
      <div className="field-pair">
        <NumberField
          label={t('questions:several.from')}
          whole
          min={1}
          max={questions.length}
          value={from}
          onChange={setFrom}
        />
        <NumberField
          label={t('questions:several.to')}
          whole
          min={1}
          max={questions.length}
          value={to}
          onChange={setTo}
        />
      </div>
      <Checkbox
        label={t('questions:several.points')}
        checked={!!points}
        onChange={(on) => setPoints(on ? firstPoints : undefined)}
      />
      {points && (
        <PointsFields {...firstPoints} {...points} onChange={(part) => setPoints({ ...points, ...part })} />
      )}
      {chosen.some(isWritten) && <p className="hint">{t('questions:several.written')}</p>}
      {!test.templateId && (
        <>
          <Checkbox
            label={t('questions:several.type')}
            checked={!!format}
            onChange={(on) =>
              setFormat(on ? (firstBubbled?.format ?? BUBBLED_TYPES.choice.initial) : undefined)
            }
          />
          {format && <FormatFields format={format} bubblesFixed={false} onChange={setFormat} />}
          {format && chosen.some((question) => leavesPaper(printings, question, format)) && (
            <Notice tone="look" text={t('questions:several.leavesPaper')} />
          )}
          <div>
            <Button variant="quiet" icon={Trash2} onClick={deleteChosen}>
              {t('questions:several.delete', { count })}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

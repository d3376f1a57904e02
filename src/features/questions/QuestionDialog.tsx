import { t } from 'i18next';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { leavesPaper } from '../../domain/printing';
import {
  type BubbledQuestion,
  type Marking,
  markingOf,
  newQuestion,
  positionBefore,
  questionLabel,
  type Version,
  withEveryMarking,
  withFormat,
  withMarking,
} from '../../domain/questions/question';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { versionsOf } from '../../domain/test';
import { put, remove, save, update } from '../../storage/changes';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Checkbox } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { undoable } from '../../ui/toasts';
import { FormatFields, PointsFields } from './FormatFields';
import { KeyInput } from './KeyInput';

interface Props {
  marked: MarkedTest;
  index: number;
  version: Version;
  onClose(): void;
}

export function QuestionDialog({
  marked: { test, questions, printings },
  index,
  version,
  onClose,
}: Props): ReactNode {
  const question = questions[index] as BubbledQuestion;
  const label = questionLabel(question, index);
  const [format, setFormat] = useState(question.format);
  const [marking, setMarking] = useState(markingOf(question, version));
  const [pointsForAll, setPointsForAll] = useState(
    versionsOf(test)
      .map((other) => markingOf(question, other))
      .every(({ points, penalty }) => points === marking.points && penalty === marking.penalty),
  );
  const change = (part: Partial<Marking>): void => setMarking({ ...marking, ...part });
  const answers = marking.accepted.length > 0 ? marking.accepted : [[]];

  function store(): Promise<void> {
    const { points, penalty } = marking;
    const accepted = marking.accepted.filter((answer) => answer.length > 0);
    const others = pointsForAll
      ? withEveryMarking(question, { points, penalty })
      : withMarking(question, versionsOf(test), {});
    const markings = withMarking({ markings: others }, [version], { ...marking, accepted });
    return undoable(
      t('questions:changed', { label }),
      save([update('questions', question.id, withFormat({ markings }, format))]),
    );
  }

  function insertBefore(): void {
    const position = positionBefore(questions, index);
    onClose();
    void undoable(
      t('questions:added', { count: 1 }),
      save([put('questions', newQuestion(test.id, position, question.format))]),
    );
  }

  function deleteQuestion(): void {
    onClose();
    void undoable(t('questions:deleted', { label }), save([remove('questions', question.id)]));
  }

  const context = test.versions > 1 ? 'version' : undefined;
  return (
    <Dialog
      title={t('questions:dialogTitle', { label, version, context })}
      action={{ label: t('common:save'), run: store }}
      onClose={onClose}
    >
      <FormatFields
        format={format}
        bubblesFixed={test.templateId !== null}
        onChange={(next) => {
          setFormat(next);
          setMarking(withFormat({ markings: { A: marking } }, next).markings.A);
        }}
      />
      {leavesPaper(printings, question, format) && <Notice tone="look" text={t('questions:leavesPaper')} />}
      <fieldset className="stack tight">
        <legend className="field-label">{t('questions:accepted')}</legend>
        {answers.map((answer, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the answers have no identity but their place
          <div key={at} className="row spread">
            <KeyInput
              label={t('questions:acceptedNumber', { number: at + 1 })}
              format={format}
              answer={answer}
              onEdit={(edit) => change({ accepted: answers.with(at, edit(answer)) })}
            />
            {at === answers.length - 1 && answer.length > 0 && (
              <Button variant="quiet" icon={Plus} onClick={() => change({ accepted: [...answers, []] })}>
                {t('questions:acceptAnother')}
              </Button>
            )}
          </div>
        ))}
      </fieldset>
      <PointsFields {...marking} onChange={change} />
      <div>
        {test.versions > 1 && (
          <Checkbox label={t('questions:pointsForAll')} checked={pointsForAll} onChange={setPointsForAll} />
        )}
        <Checkbox
          label={t('questions:drop', { version, context })}
          checked={marking.dropped}
          onChange={(dropped) => change({ dropped })}
        />
      </div>
      {!test.templateId && (
        <div className="row">
          <Button
            variant="quiet"
            icon={Plus}
            disabled={questions.length >= SHEET_LIMITS.questions}
            onClick={insertBefore}
          >
            {t('questions:insertBefore')}
          </Button>
          <Button variant="quiet" icon={Trash2} onClick={deleteQuestion}>
            {t('questions:delete')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

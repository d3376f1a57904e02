import './questions.css';
import { t } from 'i18next';
import { ArrowRight, Pencil, Plus, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { hasWork } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import {
  type BubbledQuestion,
  isAllWritten,
  isBubbled,
  isWritten,
  keylessVersions,
  lacksKey,
  markingOf,
  questionLabel,
  taskOf,
  VERSIONS,
  type Version,
  type WrittenQuestion,
  withMarking,
} from '../../domain/questions/question';
import type { Answer } from '../../domain/questions/question-type';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { versionsOf } from '../../domain/test';
import { save, update } from '../../storage/changes';
import { Button, IconButton, LinkButton } from '../../ui/Button';
import { plainOptions, Segments, Select } from '../../ui/fields';
import { questionPath, stepPath } from '../../ui/paths';
import { undoable } from '../../ui/toasts';
import { acceptedText, pointsText } from '../../ui/wording';
import { AddWritten } from './AddWritten';
import { AddQuestionsDialog, ChangeSeveralDialog } from './BulkDialogs';
import { DeletedQuestions } from './DeletedQuestions';
import { KeyInput } from './KeyInput';
import { KeyTools } from './KeyTools';
import { QuestionDialog } from './QuestionDialog';

interface RowProps {
  question: BubbledQuestion;
  label: string;
  version: Version;
  /** Whether there are marks, which a slip of the mouse here would change. */
  regrades: boolean;
  onOpen(): void;
}

function QuestionRow({ question, label, version, regrades, onOpen }: RowProps): ReactNode {
  const { format } = question;
  const { accepted, points, penalty, dropped } = markingOf(question, version);
  const others = accepted.slice(1);

  function editKey(edit: (answer: Answer) => Answer): void {
    const saving = save([
      update('questions', question.id, (now) => {
        const [first = [], ...rest] = markingOf(now, version).accepted;
        const edited = [edit(first), ...rest].filter((answer) => answer.length > 0);
        return { markings: withMarking(now, [version], { accepted: edited }) };
      }),
    ]);
    if (regrades) void undoable(t('questions:regraded', { label }), saving);
  }

  const notes = [
    dropped && t('questions:note.dropped'),
    others.length > 0 && t('questions:note.or', { answers: acceptedText(others) }),
    format.type === 'number' &&
      format.tolerance > 0 &&
      t('questions:note.tolerance', { tolerance: format.tolerance }),
    points !== 1 && t('questions:note.points', { count: points }),
    penalty > 0 && t('questions:note.penalty', { penalty }),
  ].filter(Boolean);
  return (
    <li>
      <span className={`question-label ${dropped ? 'dropped' : ''}`}>{label}</span>
      <div className="grow">
        {format.type === 'number' && others.length > 0 ? (
          // Emptying a box here would move the next accepted number into it, to be typed over.
          <Button variant="quiet" onClick={onOpen}>
            {accepted[0]}
          </Button>
        ) : (
          <KeyInput
            label={t('questions:keyOf', { label })}
            format={format}
            answer={accepted[0] ?? []}
            onEdit={editKey}
          />
        )}
        {notes.length > 0 && <p className="hint">{notes.join(' · ')}</p>}
      </div>
      <IconButton icon={Pencil} label={t('questions:edit', { label })} onClick={onOpen} />
    </li>
  );
}

function WrittenRow({ question, label }: { question: WrittenQuestion; label: string }): ReactNode {
  const [, navigate] = useLocation();
  const { text, points, modelAnswers, keyIdeas, quantity, rubric } = taskOf(question);
  const { dropped } = question.markings.A;
  const path = questionPath(question.testId, question.id);
  const notes = [
    dropped && t('questions:note.dropped'),
    t(`questions:type.${question.format.type}`),
    quantity?.key.trim(),
    t('questions:note.points', { count: points }),
    !rubric && modelAnswers.length + keyIdeas.length === 0 && t('questions:note.noModelAnswer'),
  ].filter(Boolean);
  return (
    <li className="written-row">
      <span className={`question-label ${dropped ? 'dropped' : ''}`}>{label}</span>
      <div className="grow">
        <Link to={path}>{text || t('questions:written.untitled')}</Link>
        <p className="hint">{notes.join(' · ')}</p>
      </div>
      <IconButton icon={Pencil} label={t('questions:edit', { label })} onClick={() => navigate(path)} />
    </li>
  );
}

export function QuestionsScreen({
  marked,
  ownSheet,
}: {
  marked: MarkedTest;
  ownSheet: ReactNode;
}): ReactNode {
  const { test, questions, scans } = marked;
  const [chosenVersion, setVersion] = useState<Version>('A');
  const [dialog, setDialog] = useState<'add' | 'several' | number>();
  const version = versionsOf(test).includes(chosenVersion) ? chosenVersion : 'A';
  const markings = questions.map((question) => markingOf(question, version));
  const keyless = markings.filter(
    (marking, index) => isBubbled(questions[index]) && lacksKey(marking),
  ).length;
  const unfinished = keylessVersions(questions, versionsOf(test));
  const total = markings.reduce((sum, { points, dropped }) => sum + (dropped ? 0 : points), 0);
  const allWritten = isAllWritten(questions);
  const next = marked.papers.some(hasWork)
    ? 'results'
    : test.templateId || (allWritten && !test.boxes)
      ? 'scan'
      : 'print';
  const close = (): void => setDialog(undefined);

  return (
    <div className="card stack">
      <div className="row spread">
        <div>
          <h2>{t('questions:title')}</h2>
          <p className="soft">
            {t('questions:summary', { count: questions.length, points: pointsText(total) })}{' '}
            {keyless > 0 && <span className="tag look">{t('questions:keyless', { count: keyless })}</span>}
            {keyless === 0 && unfinished.length > 0 && (
              <span className="tag look">{t('questions:keylessVersion', { version: unfinished[0] })}</span>
            )}
          </p>
        </div>
        <LinkButton
          variant={unfinished.length === 0 ? 'primary' : undefined}
          icon={ArrowRight}
          to={stepPath(test.id, next)}
        >
          {t(next === 'scan' && allWritten ? 'common:next.answers' : `common:next.${next}`)}
        </LinkButton>
      </div>
      {test.versions > 1 && (
        <Segments
          label={t('questions:versionShown')}
          value={version}
          options={plainOptions(versionsOf(test))}
          onChange={setVersion}
        />
      )}
      {!allWritten && <KeyTools marked={marked} version={version} />}
      <ol className="question-list">
        {questions.map((question, index) =>
          isWritten(question) ? (
            <WrittenRow key={question.id} question={question} label={questionLabel(question, index)} />
          ) : (
            <QuestionRow
              key={question.id + version}
              question={question as BubbledQuestion}
              label={questionLabel(question, index)}
              version={version}
              regrades={scans.length > 0}
              onOpen={() => setDialog(index)}
            />
          ),
        )}
      </ol>
      <div className="row question-actions">
        {!test.templateId && (
          <Button
            icon={Plus}
            disabled={questions.length >= SHEET_LIMITS.questions}
            onClick={() => setDialog('add')}
          >
            {t('questions:add')}
          </Button>
        )}
        <AddWritten marked={marked} type="short-answer" />
        <AddWritten marked={marked} type="quantity" />
        <AddWritten marked={marked} type="essay" />
        <Button
          icon={SlidersHorizontal}
          disabled={questions.length === 0}
          onClick={() => setDialog('several')}
        >
          {t('questions:several.title')}
        </Button>
        <Select
          label={t('questions:versions')}
          value={String(test.versions)}
          options={VERSIONS.map((last, index) => ({
            value: String(index + 1),
            label: t('questions:versionCount', { count: index + 1, last }),
          }))}
          onChange={(count) => save([update('tests', test.id, { versions: Number(count) })])}
        />
        {ownSheet}
      </div>
      <DeletedQuestions marked={marked} />
      {dialog === 'add' && <AddQuestionsDialog marked={marked} onClose={close} />}
      {dialog === 'several' && <ChangeSeveralDialog marked={marked} onClose={close} />}
      {typeof dialog === 'number' && questions[dialog] && (
        <QuestionDialog marked={marked} index={dialog} version={version} onClose={close} />
      )}
    </div>
  );
}

import './questions.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { ArrowRight, Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { MarkedTest } from '../../domain/marking/review';
import {
  isWritten,
  type Marking,
  positionBefore,
  questionLabel,
  taskIn,
  taskOf,
  type WrittenQuestion,
  withEveryMarking,
} from '../../domain/questions/question';
import { WRITTEN_TYPE_NAMES } from '../../domain/questions/registry';
import { notationIn } from '../../domain/test';
import { currentMark, isOfOldScheme, sameText } from '../../domain/written/mark';
import { possibleMarks } from '../../domain/written/task';
import { remove, save, update } from '../../storage/changes';
import { db } from '../../storage/database';
import { changeWrittenType, editEssayFormat, editWrittenFormat } from '../../storage/written-questions';
import { Button, LinkButton } from '../../ui/Button';
import { Checkbox, Field, NumberField, Segments, SelectField } from '../../ui/fields';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { NotFound } from '../../ui/NotFound';
import { Notice } from '../../ui/Notice';
import { questionPath, stepPath } from '../../ui/paths';
import { undoable } from '../../ui/toasts';
import { AddWritten } from './AddWritten';
import { CreditList } from './CreditList';
import { NotationFields } from './NotationFields';
import { QuantityFields } from './QuantityFields';
import { RubricFields } from './RubricFields';

const MOST_POINTS = 100;
const FINEST_STEP = 0.1;

interface Props {
  marked: MarkedTest;
  question: WrittenQuestion;
}

/** What a change of points, or of what is right, has done to the marks given before it. */
function ChangedMarks({ marked, question }: Props): ReactNode {
  const task = taskIn(marked.test, question);
  const own = marked.answers.filter(
    ({ questionId, mark, text }) => questionId === question.id && mark && sameText(mark.text, text),
  );
  const standing = own.filter(({ mark }) => mark && !isOfOldScheme(mark, task));
  const earlier = standing.filter(({ mark }) => mark?.outOf !== task.points);
  const lapsed = earlier.filter((answer) => !currentMark(answer, task)).length;
  const byTraits = standing.filter(({ mark }) => mark?.traits && mark.outOf === task.points);
  const incomplete = byTraits.filter((answer) => !currentMark(answer, task)).length;
  const reweighed =
    byTraits.filter((answer) => currentMark(answer, task)?.points !== answer.mark?.points).length -
    incomplete;
  return (
    <>
      {standing.length < own.length && (
        <Notice
          tone="look"
          text={t(task.rubric ? 'questions:essay.schemeChanged' : 'questions:written.schemeChanged', {
            count: own.length - standing.length,
          })}
        />
      )}
      {incomplete > 0 && <Notice tone="look" text={t('questions:essay.incomplete', { count: incomplete })} />}
      {reweighed > 0 && <Notice text={t('questions:essay.reweighed', { count: reweighed })} />}
      {earlier.length > 0 && (
        <Notice
          tone={lapsed > 0 ? 'look' : 'info'}
          text={t('questions:written.pointsChanged', { count: lapsed })}
        />
      )}
    </>
  );
}

function Place({ marked: { questions }, question }: Props): ReactNode {
  const others = questions.filter((other) => other !== question);
  return (
    <SelectField
      label={t('questions:written.place')}
      value={String(questions.indexOf(question))}
      options={questions.map((_, index) => ({ value: String(index), label: String(index + 1) }))}
      onChange={(index) =>
        undoable(
          t('questions:written.moved', { label: Number(index) + 1 }),
          save([update('questions', question.id, { position: positionBefore(others, Number(index)) })]),
        )
      }
    />
  );
}

function Credits({ question }: Pick<Props, 'question'>): ReactNode {
  const { id, format, markings } = question;
  const marks = possibleMarks(taskOf(question)).slice(1);
  return (
    <>
      <CreditList
        kind="modelAnswers"
        items={format.modelAnswers}
        empty={{ text: '', points: null }}
        choices={[null, ...marks.slice(0, -1).reverse()]}
        onEdit={(edit) => editWrittenFormat(id, (now) => ({ modelAnswers: edit(now.modelAnswers) }))}
      />
      <CreditList
        kind="keyIdeas"
        items={format.keyIdeas}
        empty={{ text: '', points: Math.min(1, markings.A.points) }}
        choices={marks}
        onEdit={(edit) => editWrittenFormat(id, (now) => ({ keyIdeas: edit(now.keyIdeas) }))}
      />
    </>
  );
}

function Fields({ marked, question }: Props): ReactNode {
  const { id, format, markings } = question;
  const task = taskOf(question);
  const changeMarking = (change: Partial<Marking>): unknown =>
    save([update('questions', id, (now) => ({ markings: withEveryMarking(now, change) }))]);
  const hasMarks = marked.answers.some(({ questionId, mark }) => questionId === id && mark);
  const wording = task.rubric ? 'essay' : 'written';
  const textField = (name: 'text' | 'context', hint?: string): ReactNode => (
    <Field label={t(`questions:${wording}.${name}`)} hint={hint}>
      {(control) => (
        <LiveTextArea
          {...control}
          autoFocus={name === 'text' && format.text === ''}
          value={format[name]}
          onText={(text) => editWrittenFormat(id, () => ({ [name]: text }))}
        />
      )}
    </Field>
  );

  return (
    <>
      <Segments
        label={t('quantity:kind.label')}
        value={format.type}
        options={WRITTEN_TYPE_NAMES.map((type) => ({ value: type, label: t(`quantity:kind.${type}`) }))}
        onChange={(type) => changeWrittenType(id, type, hasMarks)}
      />
      {textField('text', task.rubric && t('questions:essay.textHint'))}
      {textField('context', t(`questions:${wording}.contextHint`))}
      <div className="row written-settings">
        {task.lowest !== undefined && (
          <NumberField
            label={t('questions:essay.lowest')}
            min={0}
            max={Math.max(0, task.points - task.step)}
            value={task.lowest}
            onChange={(lowest) => editEssayFormat(id, () => ({ lowest }))}
          />
        )}
        <NumberField
          label={t(task.rubric ? 'questions:essay.highest' : 'questions:points')}
          min={0}
          max={MOST_POINTS}
          value={markings.A.points}
          onChange={(points) => changeMarking({ points })}
        />
        {task.rubric ? (
          <NumberField
            label={t('questions:essay.step')}
            min={FINEST_STEP}
            max={MOST_POINTS}
            value={format.step}
            onChange={(step) => editWrittenFormat(id, () => ({ step }))}
          />
        ) : (
          <Segments
            label={t('questions:written.step')}
            value={format.step}
            options={[
              { value: 1, label: t('questions:written.wholeMarks') },
              { value: 0.5, label: t('questions:written.halfMarks') },
            ]}
            onChange={(step) => editWrittenFormat(id, () => ({ step }))}
          />
        )}
        <Place marked={marked} question={question} />
      </div>
      <ChangedMarks marked={marked} question={question} />
      {task.quantity ? (
        <QuantityFields
          questionId={id}
          task={task}
          rules={task.quantity}
          notation={notationIn(marked.test)}
        />
      ) : task.rubric ? (
        <RubricFields questionId={id} rubric={task.rubric} />
      ) : (
        <Credits question={question} />
      )}
      {!task.rubric && <NotationFields test={marked.test} />}
      <Checkbox
        label={t('questions:drop')}
        checked={markings.A.dropped}
        onChange={(dropped) => changeMarking({ dropped })}
      />
    </>
  );
}

/** One written question. `tools` gives what stands under it: the parts that need the suggestions. */
export function WrittenEditor({
  marked,
  questionId,
  tools,
}: {
  marked: MarkedTest;
  questionId: string;
  tools?(question: WrittenQuestion): ReactNode;
}): ReactNode {
  const [, navigate] = useLocation();
  const { test, questions } = marked;
  const index = questions.findIndex(({ id }) => id === questionId);
  const question = questions[index];
  // A question that was just added is stored a moment before the test shows it.
  const isGone = useLiveQuery(
    async () => (await db.questions.get(questionId))?.deleted ?? true,
    [questionId],
  );
  if (!question) return isGone && <NotFound />;
  if (!isWritten(question)) return <NotFound />;
  const label = questionLabel(question, index);
  const next = questions.slice(index + 1).find(isWritten);

  function deleteQuestion(): void {
    navigate(stepPath(test.id, 'questions'), { replace: true });
    void undoable(t('questions:deleted', { label }), save([remove('questions', questionId)]));
  }

  return (
    <div className="stack narrow">
      <section className="card stack">
        <div className="row spread">
          <div>
            <h2>{t('common:question', { label })}</h2>
            <p className="hint">{t('questions:written.lead', { count: test.versions })}</p>
          </div>
          <LinkButton variant="primary" icon={Check} to={stepPath(test.id, 'questions')}>
            {t('common:done')}
          </LinkButton>
        </div>
        <Fields marked={marked} question={question} />
      </section>
      {tools?.(question)}
      <div className="row spread">
        <Button variant="quiet" icon={Trash2} onClick={deleteQuestion}>
          {t('questions:delete')}
        </Button>
        {next ? (
          <LinkButton icon={ArrowRight} to={questionPath(test.id, next.id)}>
            {t('questions:written.next')}
          </LinkButton>
        ) : (
          <AddWritten marked={marked} type={question.format.type} />
        )}
      </div>
    </div>
  );
}

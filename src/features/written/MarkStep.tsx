import './written.css';
import { t } from 'i18next';
import { Check, Pencil, PenLine } from 'lucide-react';
import { type ComponentProps, type ComponentType, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Link } from 'wouter';
import type { MarkedTest } from '../../domain/marking/review';
import { hasNoSheet } from '../../domain/printing';
import { isEssay, taskOf } from '../../domain/questions/question';
import { markingProgress, type QuestionProgress } from '../../domain/written/progress';
import { fullAnswers } from '../../domain/written/task';
import { LinkButton } from '../../ui/Button';
import { Empty } from '../../ui/Notice';
import { answersPath, markingPath, questionPath, stepPath } from '../../ui/paths';
import { pointsText } from '../../ui/wording';
import { QuestionMarking } from './QuestionMarking';

interface Props {
  marked: MarkedTest;
  progress: QuestionProgress[];
  /** The written question on screen, unless it is the review queue. */
  current?: QuestionProgress;
}

function Parts({ marked, progress, current }: Props): ReactNode {
  const { test, items } = marked;
  const strip = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs for each question
  useEffect(() => {
    strip.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current?.question.id]);

  return (
    <nav ref={strip} className="mark-parts" aria-label={t('written:parts')}>
      <Link to={stepPath(test.id, 'mark')} aria-current={current ? undefined : 'page'}>
        <strong>{t('common:needsALook')}</strong>{' '}
        <span className="hint">{t('written:open', { count: items.length })}</span>
      </Link>
      {progress.map((part) => (
        <Link
          key={part.question.id}
          to={markingPath(test.id, part.question.id)}
          aria-current={part === current ? 'page' : undefined}
        >
          <strong>{t('common:question', { label: part.label })}</strong>{' '}
          <span className="hint">
            {part.total > 0 && part.marked === part.total && <Check strokeWidth={3} />}
            {part.total > 0
              ? t('written:progress', { done: part.marked, count: part.total })
              : t('written:noAnswersYet')}
          </span>
        </Link>
      ))}
    </nav>
  );
}

function Brief({ current: { question, label, blank } }: { current: QuestionProgress }): ReactNode {
  const task = taskOf(question);
  const [model] = fullAnswers(task);
  const facts = [
    t('written:worth', { count: task.points, points: pointsText(task.points) }),
    blank > 0 && t('written:blanks', { count: blank }),
    question.markings.A.dropped && t('written:dropped'),
    model && `${t('written:modelAnswer')} ${model}`,
  ];
  return (
    <div className="row spread question-brief">
      <div className="grow">
        <h2 dir="auto" className={task.rubric && 'prompt'}>
          {task.text || t('common:question', { label })}
        </h2>
        <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Link
        className="button quiet icon"
        to={questionPath(question.testId, question.id)}
        aria-label={t('written:editQuestion')}
        title={t('written:editQuestion')}
      >
        <Pencil />
      </Link>
    </div>
  );
}

/** Where to go next: the following question that waits, then the review queue, then the results. */
function onward({ marked: { test, items }, progress, current }: Props): { to: string; label: string } {
  const at = current ? progress.indexOf(current) : -1;
  const next = [...progress.slice(at + 1), ...progress.slice(0, Math.max(at, 0))].find(
    ({ waiting }) => waiting > 0,
  );
  if (next)
    return {
      to: markingPath(test.id, next.question.id),
      label: t('answers:unmarked.start', { label: next.label }),
    };
  const step = items.length > 0 ? 'mark' : 'results';
  return { to: stepPath(test.id, step), label: t(`common:next.${step}`) };
}

/** The Mark step: one written question, or else the children, which are the review queue. */
export function MarkStep({
  marked,
  questionId,
  EssayMarking,
  children,
}: {
  marked: MarkedTest;
  questionId?: string;
  EssayMarking: ComponentType<ComponentProps<typeof QuestionMarking>>;
  children: ReactNode;
}): ReactNode {
  const progress = useMemo(() => markingProgress(marked), [marked]);
  if (progress.length === 0) return children;
  const current = progress.find(({ question }) => question.id === questionId);
  const props = { marked, progress, current };

  function content(): ReactNode {
    if (!current) return children;
    if (current.total === 0) {
      return (
        <Empty icon={PenLine} title={t('written:empty.title')} text={t('written:empty.text')}>
          {!hasNoSheet(marked) && (
            <LinkButton to={stepPath(marked.test.id, 'scan')}>{t('common:next.scan')}</LinkButton>
          )}
          <LinkButton variant="primary" to={answersPath(marked.test.id)}>
            {t('answers:open')}
          </LinkButton>
        </Empty>
      );
    }
    const Marking = isEssay(current.question) ? EssayMarking : QuestionMarking;
    return (
      <Marking key={current.question.id} marked={marked} question={current.question} next={onward(props)} />
    );
  }

  return (
    <>
      <Parts {...props} />
      {current && <Brief current={current} />}
      {content()}
    </>
  );
}

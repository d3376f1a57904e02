import './test-strings';
import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { Check } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { Link } from 'wouter';
import { type MarkedTest, markTest } from '../domain/marking/review';
import { hasNoSheet } from '../domain/printing';
import { isAllWritten, isEssay, keylessVersions } from '../domain/questions/question';
import { versionsOf } from '../domain/test';
import { AnswersScreen } from '../features/answers/AnswersScreen';
import { WorkTabs } from '../features/answers/WorkTabs';
import { EssayMarking } from '../features/essays/EssayMarking';
import { HandwritingFrame } from '../features/handwriting/HandwritingFrame';
import { MarkScreen } from '../features/mark/MarkScreen';
import { SheetScreen } from '../features/mark/SheetScreen';
import { OwnSheet } from '../features/own-sheet/OwnSheet';
import { PrintScreen } from '../features/print/PrintScreen';
import { QuestionsScreen } from '../features/questions/QuestionsScreen';
import { WrittenEditor } from '../features/questions/WrittenEditor';
import { ResultsScreen } from '../features/results/ResultsScreen';
import { ScanScreen } from '../features/scan/ScanScreen';
import { TestHeading } from '../features/tests/TestHeading';
import { MarkStep } from '../features/written/MarkStep';
import { EditorTools } from '../features/written/Tools';
import { testLoader } from '../storage/queries';
import { NotFound } from '../ui/NotFound';
import { STEPS, type Step, stepPath } from '../ui/paths';
import { testTitle } from '../ui/wording';

const SCREENS: Record<Step, (props: { marked: MarkedTest; ownSheet: ReactNode }) => ReactNode> = {
  questions: QuestionsScreen,
  print: PrintScreen,
  scan: ScanScreen,
  mark: MarkScreen,
  results: ResultsScreen,
};

function stepsDone({ test, questions, printings, scans, answers, items }: MarkedTest): Record<Step, boolean> {
  const hasWork = scans.length + answers.length > 0;
  const isKeyed = keylessVersions(questions, versionsOf(test)).length === 0;
  return {
    questions: questions.length > 0 && isKeyed,
    print: printings.length > 0 || (isAllWritten(questions) && (!test.boxes || hasWork)),
    scan: hasWork,
    mark: hasWork && items.length === 0,
    results: false,
  };
}

/** A test with no sheet has nothing to scan. */
function stepName(marked: MarkedTest, step: Step): string {
  return t(`app:steps.${step === 'scan' && hasNoSheet(marked) ? 'answers' : step}`);
}

function Steps({ marked, current }: { marked: MarkedTest; current: Step }): ReactNode {
  const done = stepsDone(marked);
  const open = marked.items.length;
  return (
    <nav className="steps screen-only" aria-label={t('app:steps.label')}>
      {STEPS.map((step, index) => (
        <Link
          key={step}
          to={stepPath(marked.test.id, step)}
          aria-current={step === current ? 'step' : undefined}
        >
          <span className={`step-bubble ${done[step] ? 'done' : ''}`} aria-hidden>
            {done[step] ? <Check strokeWidth={3} /> : step === 'mark' && open > 0 ? '!' : index + 1}
          </span>
          {stepName(marked, step)}
          {step === 'mark' && open > 0 && (
            <span className="tag look" role="img" aria-label={t('common:needALook', { count: open })}>
              {open}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

/** What is round all five steps of a test. */
export function TestFrame({
  testId,
  step,
  scanId,
}: {
  testId: string;
  step: string;
  scanId?: string;
}): ReactNode {
  const load = useMemo(() => testLoader(testId), [testId]);
  const data = useLiveQuery(async () => await load(), [load]);
  const earlier = useRef<MarkedTest>(undefined);
  const marked = useMemo(() => {
    if (!data) return data;
    earlier.current = markTest(data, earlier.current);
    return earlier.current;
  }, [data]);
  const current = STEPS.find((name) => name === step);
  if (marked === undefined) return null;
  if (marked === null || !current) return <NotFound />;

  const Screen = SCREENS[current];
  const showsAnswers = current === 'scan' && (scanId === 'answers' || hasNoSheet(marked));
  return (
    <HandwritingFrame
      marked={marked}
      questionId={current === 'mark' ? scanId : undefined}
      tells={current !== 'questions' && current !== 'print'}
    >
      <title>
        {t('app:pageTitle', { screen: stepName(marked, current), subject: testTitle(marked.test) })}
      </title>
      <div className="test-head">
        <TestHeading test={marked.test} hasScans={marked.scans.length + marked.answers.length > 0} />
        <Steps marked={marked} current={current} />
      </div>
      {current === 'scan' && <WorkTabs marked={marked} showsAnswers={showsAnswers} />}
      {showsAnswers ? (
        <AnswersScreen marked={marked} />
      ) : scanId && current === 'questions' ? (
        <WrittenEditor
          key={scanId}
          marked={marked}
          questionId={scanId}
          tools={(question) => !isEssay(question) && <EditorTools question={question} marked={marked} />}
        />
      ) : current === 'mark' && (!scanId || marked.questions.some(({ id }) => id === scanId)) ? (
        <MarkStep marked={marked} questionId={scanId} EssayMarking={EssayMarking}>
          <MarkScreen marked={marked} />
        </MarkStep>
      ) : scanId ? (
        <SheetScreen key={scanId} marked={marked} scanId={scanId} />
      ) : (
        <Screen marked={marked} ownSheet={<OwnSheet marked={marked} />} />
      )}
    </HandwritingFrame>
  );
}

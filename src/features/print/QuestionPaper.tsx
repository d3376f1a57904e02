import { t } from 'i18next';
import { ArrowRight, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { linesFor } from '../../domain/printing';
import { isWritten, questionLabel, taskOf } from '../../domain/questions/question';
import { Button, LinkButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { stepPath } from '../../ui/paths';
import { someOf, testTitle } from '../../ui/wording';
import { LineCounts, WhereTheyWrite, WritingOptions } from './WritingOptions';

function askedIn({ questions }: MarkedTest) {
  return questions.flatMap((question, index) =>
    isWritten(question)
      ? {
          id: question.id,
          label: questionLabel(question, index),
          lines: linesFor(question),
          ...taskOf(question),
        }
      : [],
  );
}

/** The browser prints it, since it has fonts for every script. */
function QuestionPaper({ marked }: { marked: MarkedTest }): ReactNode {
  return (
    <article className="question-paper" aria-label={t('answers:paper.preview')}>
      <h2 dir="auto">{testTitle(marked.test)}</h2>
      <p className="paper-owner">
        <span>{t('sheet:name')}</span>
        <span>{t('sheet:number')}</span>
      </p>
      {askedIn(marked).map(({ id, label, text, context, points, lines }) => (
        <section key={id}>
          {context && <p dir="auto">{context}</p>}
          <p dir="auto">
            <strong>{label}.</strong> {text} <small>({t('questions:note.points', { count: points })})</small>
          </p>
          {[...Array(lines).keys()].map((line) => (
            <div key={line} className="writing-line" />
          ))}
        </section>
      ))}
    </article>
  );
}

export function QuestionPaperScreen({ marked }: { marked: MarkedTest }): ReactNode {
  return (
    <div className="print-columns">
      <section className="card stack screen-only">
        <h2>{t('answers:paper.title')}</h2>
        <p className="soft">{t('answers:paper.lead')}</p>
        {!marked.test.templateId && <WhereTheyWrite marked={marked} />}
        <LineCounts marked={marked} />
        <div className="row">
          <Button variant="primary" icon={Printer} onClick={() => print()}>
            {t('answers:paper.print')}
          </Button>
          <LinkButton icon={ArrowRight} to={stepPath(marked.test.id, 'scan')}>
            {t('common:next.answers')}
          </LinkButton>
        </div>
      </section>
      <div className="stack print-desk">
        <QuestionPaper marked={marked} />
      </div>
    </div>
  );
}

/** For a test that has an answer sheet too, which is `children`. */
export function BesideSheet({ marked, children }: { marked: MarkedTest; children: ReactNode }): ReactNode {
  const labels = askedIn(marked).map(({ label }) => label);
  return (
    <>
      <div className="stack screen-only">
        {!marked.test.templateId && <WritingOptions marked={marked} />}
        {(!marked.test.boxes || marked.test.templateId) && (
          <Notice text={t('answers:paper.besideSheet', { count: labels.length, labels: someOf(labels) })}>
            <Button icon={Printer} onClick={() => print()}>
              {t('answers:paper.print')}
            </Button>
          </Notice>
        )}
        {children}
      </div>
      <div className="print-only">
        <QuestionPaper marked={marked} />
      </div>
    </>
  );
}

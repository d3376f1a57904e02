import './print.css';
import { t } from 'i18next';
import { ArrowRight, Download, FileJson, ListChecks, Printer } from 'lucide-react';
import { type ReactNode, useMemo, useState, useTransition } from 'react';
import { Link } from 'wouter';
import type { MarkedTest } from '../../domain/marking/review';
import { currentPrinting, fitsPerPage, isPreNamed } from '../../domain/printing';
import { isAllWritten, isWritten } from '../../domain/questions/question';
import { printableLocator } from '../../domain/sheet/shapes';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { answerBoxes } from '../../domain/sheet/writing';
import type { Test } from '../../domain/test';
import { save, update } from '../../storage/changes';
import { Button, LinkButton } from '../../ui/Button';
import { NumberField, plainOptions, Segments } from '../../ui/fields';
import { Empty, Notice } from '../../ui/Notice';
import { classPath, stepPath } from '../../ui/paths';
import { BesideSheet, QuestionPaperScreen } from './QuestionPaper';
import { SheetPreview } from './SheetPreview';
import { downloadSheets, seatsFor, sheetTexts } from './sheets';

interface Props {
  marked: MarkedTest;
  ownSheet: ReactNode;
}

function WhoseSheet({
  marked,
  onChange,
}: {
  marked: MarkedTest;
  onChange(change: Partial<Test>): void;
}): ReactNode {
  const { test, pupils } = marked;
  if (!test.classId || pupils.length === 0) {
    return (
      <NumberField
        label={t('print:idDigits')}
        hint={t('print:noClassHint')}
        whole
        min={0}
        max={SHEET_LIMITS.idDigits}
        value={test.idDigits}
        onChange={(idDigits) => onChange({ idDigits })}
      />
    );
  }
  return (
    <div className="stack tight">
      <Segments
        label={t('print:sheets')}
        hint={t(test.preNamed ? 'print:preNamedHint' : 'print:masterHint')}
        value={test.preNamed}
        options={[
          { value: false, label: t('print:master') },
          { value: true, label: t('print:preNamed') },
        ]}
        onChange={(preNamed) => onChange({ preNamed })}
      />
      {!test.preNamed && <Link to={classPath(test.classId)}>{t('print:seeNumbers')}</Link>}
    </div>
  );
}

function PrintOptions({ marked, ownSheet }: Props): ReactNode {
  const { test, printings } = marked;
  const [pageShown, setPageShown] = useState(1);
  const [writing, startWriting] = useTransition();
  const { layout } = useMemo(() => currentPrinting(marked), [marked]);
  const perPageOptions = useMemo(
    () =>
      plainOptions([1, 2, 4] as const).map((option) => ({
        ...option,
        disabled: !fitsPerPage(marked, option.value),
      })),
    [marked],
  );
  const change = (part: Partial<Test>): void => void save([update('tests', test.id, part)]);
  const { perPage } = printableLocator(layout);
  const pages = layout.pages.map((_, index) => index + 1);
  const page = Math.min(pageShown, pages.length);
  // A copied test's sheet has another code, but looks the same to the teacher.
  const isPrinted = printings.some(
    (printing) => JSON.stringify(printing.layout.pages) === JSON.stringify(layout.pages),
  );
  const outOfSeats = isPreNamed(marked) && seatsFor(marked).length > SHEET_LIMITS.seats;
  const isTooLong =
    pages.length > SHEET_LIMITS.pages && layout.pages.some((each) => answerBoxes(each).length > 0);

  return (
    <div className="print-columns">
      <section className="card stack">
        <h2>{t('print:title')}</h2>
        <div className="row print-choices">
          <Segments
            label={t('print:paper')}
            value={test.paper}
            options={[
              { value: 'a4', label: t('print:a4') },
              { value: 'letter', label: t('print:letter') },
            ]}
            onChange={(paper) => change({ paper })}
          />
          <Segments
            label={t('print:perPage')}
            value={perPage}
            options={perPageOptions}
            onChange={(chosen) => change({ perPage: chosen })}
          />
        </div>
        <p className="hint">
          {t(
            perPage > 1
              ? 'print:cutApart'
              : perPageOptions[1].disabled
                ? 'print:tooLongToShare'
                : 'print:savePaper',
          )}
        </p>
        <WhoseSheet marked={marked} onChange={change} />
        {pages.length > 1 && marked.pupils.length === 0 && test.idDigits === 0 && (
          <Notice tone="look" text={t('answers:paper.noNumber')} />
        )}
        {isTooLong && <Notice tone="error" text={t('answers:paper.tooLong', { max: SHEET_LIMITS.pages })} />}
        {pages.length > 1 && <Notice text={t('print:severalPages', { count: pages.length })} />}
        {outOfSeats && <Notice tone="error" text={t('print:outOfSeats', { max: SHEET_LIMITS.seats })} />}
        <div className="row">
          <Button
            variant={isPrinted ? undefined : 'primary'}
            icon={Download}
            disabled={writing || outOfSeats || isTooLong}
            onClick={() => startWriting(() => downloadSheets(test.id).catch(reportError))}
          >
            {t(writing ? 'print:writing' : 'print:download')}
          </Button>
          {isPrinted && (
            <LinkButton variant="primary" icon={ArrowRight} to={stepPath(test.id, 'scan')}>
              {t('common:next.scan')}
            </LinkButton>
          )}
        </div>
        <p className="hint">
          {t(printings.length > 0 && !isPrinted ? 'print:earlierStillRead' : 'print:advice')}
        </p>
        {test.boxes && marked.questions.some(isWritten) && (
          <div>
            <Button variant="quiet" icon={Printer} onClick={() => print()}>
              {t('answers:paper.print')}
            </Button>
          </div>
        )}
        <div>{ownSheet}</div>
      </section>
      <div className="stack tight print-desk">
        {pages.length > 1 && !isTooLong && (
          <Segments
            label={t('print:page')}
            value={page}
            options={plainOptions(pages)}
            onChange={setPageShown}
          />
        )}
        {!outOfSeats && !isTooLong && (
          <SheetPreview layout={layout} pageIndex={page - 1} sheets={sheetTexts(marked, layout)} />
        )}
      </div>
    </div>
  );
}

function AnswerSheet({ marked, ownSheet }: Props): ReactNode {
  const { test, questions } = marked;
  if (test.templateId) {
    return (
      <Empty icon={FileJson} title={t('print:imported.title')} text={t('print:imported.text')}>
        <LinkButton variant="primary" icon={ArrowRight} to={stepPath(test.id, 'scan')}>
          {t('common:next.scan')}
        </LinkButton>
        {ownSheet}
      </Empty>
    );
  }
  if (questions.length === 0) {
    return (
      <Empty icon={ListChecks} title={t('print:empty.title')} text={t('print:empty.text')}>
        <LinkButton variant="primary" to={stepPath(test.id, 'questions')}>
          {t('common:next.questions')}
        </LinkButton>
      </Empty>
    );
  }
  return <PrintOptions marked={marked} ownSheet={ownSheet} />;
}

export function PrintScreen({ marked, ownSheet }: Props): ReactNode {
  const { test, questions } = marked;
  if (isAllWritten(questions) && (!test.boxes || test.templateId))
    return <QuestionPaperScreen marked={marked} />;
  const sheet = <AnswerSheet marked={marked} ownSheet={ownSheet} />;
  return questions.some(isWritten) ? <BesideSheet marked={marked}>{sheet}</BesideSheet> : sheet;
}

import { t } from 'i18next';
import { ChevronLeft, ChevronRight, EyeOff, UserPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { isDoubtful, marksIn, type Page } from '../../domain/marking/pages';
import type { Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { valuesOf } from '../../domain/printing';
import type { Version } from '../../domain/questions/question';
import type { Answer } from '../../domain/questions/question-type';
import type { Field } from '../../domain/sheet/layout';
import { versionsOf } from '../../domain/test';
import { decide } from '../../storage/changes';
import { Bubbles } from '../../ui/Bubbles';
import { Button, IconButton } from '../../ui/Button';
import { useHotkeys } from '../../ui/hotkeys';
import { NotFound } from '../../ui/NotFound';
import { Notice } from '../../ui/Notice';
import { PaperScore } from '../../ui/PaperScore';
import { sheetPath } from '../../ui/paths';
import { undoable } from '../../ui/toasts';
import { paperName } from '../../ui/wording';
import { type AnswerEntry, AnswerList, clicked, entriesOn } from './AnswerList';
import { Overlay } from './Overlay';
import { OwnerPicker } from './OwnerPicker';
import { Picture } from './Picture';
import { answerIs, type Settle, setAside, versionIs } from './settling';
import { WrittenList } from './WrittenList';

function Sheet({ marked, paper, page }: { marked: MarkedTest; paper: Paper; page: Page }): ReactNode {
  const { test, questions, papers } = marked;
  const { id: scanId, fileName } = page.scan;
  const [, navigate] = useLocation();
  const [pickingOwner, setPickingOwner] = useState(false);
  const name = paperName(paper);
  const entries = entriesOn(page, paper, questions);
  const byField = new Map(
    entries.flatMap((entry) => entry.cell.printed?.fields.map((field) => [field, entry] as const) ?? []),
  );

  const settle: Settle = ({ text, rulings }) => {
    setPickingOwner(false);
    void undoable(text, decide(test.id, rulings));
  };
  const setAnswer = ({ label, cell }: AnswerEntry, answer: Answer): void =>
    settle(answerIs(paper, label, cell, answer));

  function clickBubble(field: Field, value: string): void {
    const entry = byField.get(field.name);
    const marks = clicked(
      marksIn(page, field.name),
      value,
      valuesOf(field),
      !!entry?.several,
      isDoubtful(page, field.name),
    );
    if (entry?.cell.printed?.shape.kind === 'row') setAnswer(entry, marks);
    else
      settle({
        text: t('mark:sheet.markChanged', { name }),
        rulings: [{ kind: 'marks', scanId, fields: { [field.name]: marks } }],
      });
  }

  const order = papers.flatMap(({ pages }) => pages);
  const go = (by: number): (() => void) | undefined => {
    const neighbour = order[order.indexOf(page) + by];
    return neighbour && (() => navigate(sheetPath(test.id, neighbour.scan.id), { replace: true }));
  };
  useHotkeys({ ArrowLeft: go(-1), ArrowRight: go(1) });

  const facts = [
    paper.name && paper.number,
    t('common:page', { page: page.scan.page }),
    name !== fileName && fileName,
  ];
  return (
    <div className="sheet-columns">
      <div className="row sheet-head">
        <div className="grow">
          <h2>{name}</h2>
          <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <PaperScore paper={paper} />
        <IconButton icon={ChevronLeft} label={t('mark:sheet.previous')} disabled={!go(-1)} onClick={go(-1)} />
        <IconButton icon={ChevronRight} label={t('mark:sheet.next')} disabled={!go(1)} onClick={go(1)} />
      </div>
      <div className="stack tight sheet-photo">
        <Picture page={page} label={t('mark:sheet.picture', { fileName })}>
          <Overlay page={page} entries={byField} onClick={clickBubble} />
        </Picture>
        <p className="hint">{t('mark:sheet.legend')}</p>
      </div>
      <div className="stack sheet-answers">
        <div className="row">
          <Button icon={UserPen} aria-expanded={pickingOwner} onClick={() => setPickingOwner(!pickingOwner)}>
            {t(marked.pupils.length > 0 ? 'mark:sheet.changePupil' : 'mark:sheet.setName')}
          </Button>
          <Button icon={EyeOff} onClick={() => settle(setAside(page))}>
            {t('mark:sheet.setAside')}
          </Button>
        </div>
        {pickingOwner && (
          <OwnerPicker
            marked={marked}
            paper={paper}
            pages={
              paper.pupil || paper.repeat ? [page] : [page, ...paper.pages.filter((other) => other !== page)]
            }
            settle={settle}
          />
        )}
        {paper.repeat && <Notice tone="look" text={t('mark:sheet.repeated')} />}
        {(test.versions > 1 || !paper.version) && (
          <div className="row">
            <span className="field-label">{t('common:version')}</span>
            <Bubbles
              label={t('common:version')}
              values={versionsOf(test)}
              filled={paper.version ? [paper.version] : []}
              onClick={(version) => settle(versionIs(paper, version as Version))}
            />
          </div>
        )}
        <AnswerList entries={entries} onAnswer={setAnswer} />
        <WrittenList marked={marked} paper={paper} page={page} />
      </div>
    </div>
  );
}

/** One photo with its readings, each of which the teacher can change. */
export function SheetScreen({ marked, scanId }: { marked: MarkedTest; scanId: string }): ReactNode {
  const page = marked.pages.find(({ scan }) => scan.id === scanId);
  if (!page) return <NotFound />;
  const paper = marked.papers.find(({ pages }) => pages.includes(page));
  if (paper) return <Sheet marked={marked} paper={paper} page={page} />;
  const { fileName } = page.scan;
  return (
    <div className="stack narrow">
      <Notice text={t('mark:sheet.isSetAside', { fileName })}>
        <Button onClick={() => decide(marked.test.id, [{ kind: 'set-aside', scanId, setAside: false }])}>
          {t('common:restore')}
        </Button>
      </Notice>
      <Picture page={page} label={t('mark:sheet.picture', { fileName })} />
    </div>
  );
}

import { t } from 'i18next';
import { ArrowRight, CheckCheck } from 'lucide-react';
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { isUnread } from '../../domain/handwriting/trust';
import type { MarkedTest } from '../../domain/marking/review';
import type { WrittenQuestion } from '../../domain/questions/question';
import { answersIn, needsChecking } from '../../domain/written/piles';
import { usePack } from '../../engines/packs';
import { Button, LinkButton } from '../../ui/Button';
import { Checkbox } from '../../ui/fields';
import { useHotkeys } from '../../ui/hotkeys';
import { keysHint } from '../../ui/marking/MarkButtons';
import { ReadingStatus } from '../../ui/marking/ReadingStatus';
import { useWriterNames } from '../../ui/marking/use-names';
import { Empty, Notice } from '../../ui/Notice';
import { PackOffer } from '../../ui/PackOffer';
import { AcceptSure } from './AcceptSure';
import { useComments } from './Comments';
import { FILTERS, type Filter, Filters } from './Filters';
import { FullerComments } from './FullerComments';
import { PileCard } from './PileCard';
import { PileList } from './PileList';
import { Tools } from './Tools';
import { idsOf, useDesk } from './use-desk';
import { usePiles } from './use-piles';

interface Props {
  marked: MarkedTest;
  question: WrittenQuestion;
  /** Where to go once every answer is marked. */
  next: { to: string; label: string };
}

export function QuestionMarking({ marked, question, next }: Props): ReactNode {
  const sorted = usePiles(question, marked);
  const { task, piles, reader, marks, advice } = sorted;
  const readings = reader.session?.readings;
  const comments = useComments(question.id);
  const handwritingPack = usePack('handwriting');
  const names = useWriterNames(marked);
  const [filter, setFilter] = useState<Filter>('all');
  const [showsFeedback, setShowsFeedback] = useState(false);
  const listed = useMemo(() => piles.filter(FILTERS[filter]), [piles, filter]);
  const isStarting =
    reader.state.name === 'ready' || (reader.state.name === 'reading' && reader.state.share === 0);
  const desk = useDesk({
    piles,
    listed,
    askOrder: advice?.askOrder ?? [],
    isSettled: advice?.isFresh ?? !isStarting,
  });
  const { pile, whole } = desk;

  const top = useRef<HTMLDivElement>(null);
  const shownId = pile?.entries[0].answer.id;
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs for each pile
  useLayoutEffect(() => {
    const isAbove = (top.current?.getBoundingClientRect().top ?? 0) < 0;
    if (isAbove && !document.activeElement?.closest('input, textarea, select, .advanced'))
      top.current?.scrollIntoView();
  }, [shownId]);

  const latestDesk = useRef(desk);
  latestDesk.current = desk;
  const open = useCallback((answerId: string) => latestDesk.current.open(answerId), []);
  useHotkeys({ ArrowLeft: desk.back, ArrowRight: desk.forward });

  function narrowTo(chosen: Filter): void {
    setFilter(chosen);
    const first = piles.find(FILTERS[chosen]);
    if (first && !(whole && FILTERS[chosen](whole))) desk.show(idsOf(first));
  }

  const doubtful = answersIn(piles.filter(needsChecking));
  const isDone = piles.every(({ mark }) => mark);
  return (
    <div className="marking-columns">
      <div ref={top} className="stack tight marking-desk">
        {pile && (
          <PileCard
            key={shownId}
            {...{ question, task, desk, pile, readings, comments, showsFeedback }}
            nameOf={names.areHidden ? undefined : names.of}
            onShowsFeedback={setShowsFeedback}
          />
        )}
        {!pile && isDone && (
          <div className="card">
            <Empty icon={CheckCheck} title={t('written:done.title')} text={t('written:done.text')}>
              <LinkButton variant="primary" icon={ArrowRight} to={next.to}>
                {next.label}
              </LinkButton>
            </Empty>
          </div>
        )}
        {isDone && doubtful > 0 && filter !== 'check' && (
          <Notice tone="look" text={t('written:doubtful', { count: doubtful })}>
            <Button onClick={() => narrowTo('check')}>{t('written:showDoubtful')}</Button>
          </Notice>
        )}
        {!pile && !isDone && <div className="card pile-card" />}
        {pile && isDone && (
          <Notice text={t('written:done.title')}>
            <LinkButton icon={ArrowRight} to={next.to}>
              {next.label}
            </LinkButton>
          </Notice>
        )}
        <div className="row spread">
          <p className="hint grow keyboard-only">
            {keysHint(task)} {t('written:keys.others')}{' '}
            {pile?.entries.some(({ answer }) => answer.handwriting) && t('handwriting:keys')}
          </p>
          <Checkbox label={t('written:hideNames')} checked={names.areHidden} onChange={names.hide} />
        </div>
      </div>
      <div className="stack tight marking-list" aria-busy={advice?.isFresh === false}>
        <div className="row marking-status">
          {reader.state.name === 'ready' ? (
            <AcceptSure {...sorted} desk={desk} />
          ) : (
            <ReadingStatus reader={reader} />
          )}
        </div>
        <Filters piles={piles} chosen={filter} onChoose={narrowTo} />
        <PileList piles={listed} current={whole} onOpen={open} />
      </div>
      <div className="stack marking-tools">
        {piles.some(({ entries }) => isUnread(entries[0].answer)) && <PackOffer pack={handwritingPack} />}
        <FullerComments
          questionId={question.id}
          task={task}
          piles={piles}
          nameOf={names.areHidden ? undefined : names.of}
        />
        <Tools question={question} reader={reader} marks={marks} />
      </div>
    </div>
  );
}

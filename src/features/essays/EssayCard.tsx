import { t } from 'i18next';
import { ChevronLeft, ChevronRight, Columns2, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { MOST_WORDS } from '../../domain/essays/task';
import { type EssayComment, type Section, spansOf } from '../../domain/written/essay-comments';
import type { Span } from '../../domain/written/suggestion';
import { Button, IconButton } from '../../ui/Button';
import { commentsOn } from '../../ui/essay-wording';
import { editTranscript } from '../../ui/handwriting/Handwritten';
import { useHotkeys } from '../../ui/hotkeys';
import { MarkChip } from '../../ui/marking/MarkChip';
import { Notice } from '../../ui/Notice';
import { percentText } from '../../ui/wording';
import { CommentsPanel } from './CommentsPanel';
import { builtFor } from './changes';
import { EssayText, type Highlight } from './EssayText';
import type { Essay } from './essays';
import { type MarkActions, MarkPanel } from './MarkPanel';
import type { Essays } from './use-essays';
import { useSlips } from './use-readings';

const COPIES_SHOWN = 3;
const TONES: Record<Section, Highlight['tone']> = {
  strengths: 'good',
  improvements: 'look',
  relevance: 'plain',
};

const warnings = (spans: Span[]): Highlight[] => spans.map((span) => ({ ...span, tone: 'look' }));

function commentHighlights(comments: EssayComment[], text: string, activeId?: string): Highlight[] {
  return comments.flatMap(({ id, section, passages }, index) =>
    spansOf(passages, text).map((span, at) => ({
      ...span,
      tone: TONES[section],
      number: at === 0 ? index + 1 : undefined,
      isActive: id === activeId,
    })),
  );
}

function Heading({ essay, name, place }: { essay: Essay; name: string; place?: string }): ReactNode {
  const facts = [essay.reading?.words && t('essays:words', { count: essay.reading.words }), place];
  return (
    <div className="grow">
      <h3 dir="auto">{name}</h3>
      <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

interface Props {
  all: Essays;
  essay: Essay;
  actions: MarkActions;
  nameOf(essay: Essay): string;
  onShow(id: string): void;
  /** Goes below the comments. */
  children: ReactNode;
}

/** The essay in front of the teacher, with its mark and comments and, if asked for, another beside it. */
export function EssayCard({ all, essay, actions, nameOf, onShow, children }: Props): ReactNode {
  const { essays, task } = all;
  const { answer, mark, suggestion, reading, flag, copies } = essay;
  const [otherId, compareWith] = useState<string>();
  const [active, setActive] = useState<{ id?: string; reveal: number }>({ reveal: 0 });
  const slips = useSlips(all.assignment, reading);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('input, textarea, select'))
      card.current?.focus({ preventScroll: true });
    if ((card.current?.parentElement?.getBoundingClientRect().top ?? 0) < 0)
      card.current?.parentElement?.scrollIntoView();
  }, []);

  const at = essays.indexOf(essay);
  const neighbours = [essays[at - 1], essays[at + 1]].filter(Boolean);
  const byId = (id?: string): Essay | undefined => essays.find((each) => each.id === id);
  const other = byId(otherId);
  const step = (by: number): void => essays[at + by] && onShow(essays[at + by].id);
  const compareNext = (): void => compareWith(neighbours[other ? neighbours.indexOf(other) + 1 : 0]?.id);
  useHotkeys({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    c: compareNext,
    e: () => editTranscript(card.current),
    Escape: other && (() => compareWith(undefined)),
    Enter: mark ? actions.onNext : undefined,
  });

  const points = mark?.points ?? suggestion?.mark;
  const built = mark?.built ?? (points === undefined ? undefined : builtFor(essay, points, task));
  const comments = commentsOn(answer, task, built);
  const copy = copies.find(({ id }) => id === otherId);
  const highlights = copy
    ? warnings(copy.own)
    : [...commentHighlights(comments, answer.text, active.id), ...warnings(reading?.flagged ?? [])];

  return (
    <div className={`essay-columns ${other ? 'comparing' : ''}`}>
      <article ref={card} tabIndex={-1} className="card stack essay-sheet" aria-label={t('essays:shown')}>
        <div className="row essay-head">
          <Heading
            essay={essay}
            name={nameOf(essay)}
            place={
              points === undefined ? undefined : t('essays:place', { place: at + 1, count: essays.length })
            }
          />
          {!other && neighbours.length > 0 && (
            <Button variant="quiet" icon={Columns2} onClick={compareNext}>
              <span className="compare-label">{t('essays:compare.open')}</span>
            </Button>
          )}
          <IconButton
            icon={ChevronLeft}
            label={t('essays:better')}
            disabled={at === 0}
            onClick={() => step(-1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t('essays:weaker')}
            disabled={at === essays.length - 1}
            onClick={() => step(1)}
          />
        </div>
        {flag && <Notice tone="look" text={t(`essays:flag.${flag}`, { limit: MOST_WORDS })} />}
        {copies.slice(0, COPIES_SHOWN).map(({ id, share }) => (
          <Notice
            key={id}
            tone="look"
            text={t('essays:copy', { name: nameOf(byId(id) as Essay), percent: percentText(100 * share) })}
          >
            {id !== otherId && <Button onClick={() => compareWith(id)}>{t('essays:compare.copy')}</Button>}
          </Notice>
        ))}
        {copies.length > COPIES_SHOWN && (
          <p className="hint">{t('essays:moreCopies', { count: copies.length - COPIES_SHOWN })}</p>
        )}
        <EssayText
          label={t('essays:textOf', { name: nameOf(essay) })}
          answer={answer}
          {...{ highlights, slips }}
          reveal={active.reveal}
        />
      </article>
      {other && (
        <article className="card stack essay-sheet other" aria-label={t('essays:compare.label')}>
          <div className="row essay-head">
            <Heading essay={other} name={nameOf(other)} />
            <MarkChip mark={other.mark} suggestion={other.suggestion} />
            <IconButton icon={X} label={t('essays:compare.close')} onClick={() => compareWith(undefined)} />
          </div>
          {neighbours.some((each) => each !== other) && (
            <div className="row">
              {neighbours
                .filter((each) => each !== other)
                .map((each) => (
                  <Button key={each.id} variant="quiet" onClick={() => compareWith(each.id)}>
                    {t(essays.indexOf(each) < at ? 'essays:compare.better' : 'essays:compare.weaker', {
                      name: nameOf(each),
                    })}
                  </Button>
                ))}
            </div>
          )}
          <EssayText
            key={other.id}
            label={t('essays:textOf', { name: nameOf(other) })}
            answer={other.answer}
            highlights={warnings(copy?.theirs ?? [])}
            slips={other.reading?.slips}
          />
        </article>
      )}
      <div className="stack essay-side">
        <MarkPanel essay={essay} task={task} margin={all.advised?.margin ?? 0} {...actions} />
        <CommentsPanel
          {...{ essay, task, comments }}
          onActive={(id) => setActive(({ reveal }) => ({ id, reveal }))}
          onReveal={(id) => setActive(({ reveal }) => ({ id, reveal: reveal + 1 }))}
        />
        {children}
      </div>
    </div>
  );
}

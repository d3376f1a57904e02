import { t } from 'i18next';
import { ChevronLeft, ChevronRight, Eraser, Merge, Split } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Link } from 'wouter';
import { isLegible, isVerbatim } from '../../domain/handwriting/trust';
import type { WrittenQuestion } from '../../domain/questions/question';
import type { Comment } from '../../domain/written/answer';
import { groundsOf } from '../../domain/written/feedback';
import { type Entry, isOutgrown, type Pile, wordings } from '../../domain/written/piles';
import type { Reading } from '../../domain/written/suggestion';
import type { Task } from '../../domain/written/task';
import { save, type Undo, update } from '../../storage/changes';
import { Button, IconButton } from '../../ui/Button';
import { editTranscript, Handwritten } from '../../ui/handwriting/Handwritten';
import { useHotkeys } from '../../ui/hotkeys';
import { Highlighted } from '../../ui/marking/Highlighted';
import { MarkButtons } from '../../ui/marking/MarkButtons';
import { MarkChip } from '../../ui/marking/MarkChip';
import { sameJson } from '../../ui/marking/use-steady';
import { Notice } from '../../ui/Notice';
import { sheetPath } from '../../ui/paths';
import { useShowMore } from '../../ui/ShowMore';
import { toast } from '../../ui/toasts';
import { pointsText, someOf } from '../../ui/wording';
import { Comments } from './Comments';
import { marking } from './changes';
import { Pupils } from './Pupils';
import { Nearest, Reasons } from './Reasons';
import { type Desk, idsOf } from './use-desk';

const WORDINGS_AT_ONCE = 30;
/** In millimetres of paper. Writing that is no wider stands side by side. */
const WIDEST_TILE = 70;
const NAMES_SHOWN = 4;
/** An answer of more characters scrolls in its own box, which the keyboard must reach. */
const LONG_ANSWER = 600;

interface Props {
  question: WrittenQuestion;
  task: Task;
  desk: Desk;
  pile: Pile;
  readings?: Reading[];
  comments: Comment[];
  /** Undefined while names are hidden. */
  nameOf?(entry: Entry): string;
  showsFeedback: boolean;
  onShowsFeedback(shows: boolean): void;
}

function isSmallCrop({ answer: { handwriting } }: Entry): boolean {
  return !handwriting || handwriting.pieces.every(({ crop }) => crop.width / crop.scale <= WIDEST_TILE);
}

function Wordings({
  pile: { entries, mark, suggestion },
  readings,
  nameOf,
  onPullOut,
}: Pick<Props, 'pile' | 'readings' | 'nameOf'> & { onPullOut(entries: Entry[]): void }): ReactNode {
  const all = wordings(entries);
  const [shown, more] = useShowMore(all, WORDINGS_AT_ONCE);
  const reasonsOf = ([{ index }]: Entry[]): unknown => readings && groundsOf(readings[index].evidence);
  return (
    <>
      <ul
        className={`wordings ${entries.length > 1 && entries.some(({ answer }) => answer.handwriting) && entries.every(isSmallCrop) ? 'wall' : ''}`}
      >
        {shown.map((same, at) => {
          const [{ index, answer, suggestion: own }] = same;
          const evidence = isLegible(answer) ? readings?.[index].evidence : undefined;
          const { handwriting } = answer;
          const scanId = nameOf && !isVerbatim(answer) && handwriting?.pieces[0].scanId;
          // Reasons that are those of the first answer are not said again.
          const hasOwnReasons = at === 0 || !sameJson(reasonsOf(same), reasonsOf(all[0]));
          const who = nameOf
            ? someOf(same.map(nameOf), NAMES_SHOWN)
            : t('written:pupils', { count: same.length });
          return (
            <li key={answer.id} className="stack tight">
              {handwriting ? (
                <Handwritten handwriting={handwriting} evidence={evidence} />
              ) : (
                <p
                  className="answer-text"
                  dir="auto"
                  tabIndex={answer.text.length > LONG_ANSWER ? 0 : undefined}
                >
                  <Highlighted text={answer.text} evidence={evidence} />
                </p>
              )}
              <div className="row">
                <span className="hint grow">{who}</span>
                {scanId && (
                  <Link className="hint" to={sheetPath(answer.testId, scanId)}>
                    {t('handwriting:wholeSheet')}
                  </Link>
                )}
                {!mark && own && own.mark !== suggestion?.mark && <MarkChip suggestion={own} />}
                {all.length > 1 && (
                  <Button variant="quiet" icon={Split} onClick={() => onPullOut(same)}>
                    {t('written:pullOut')}
                  </Button>
                )}
              </div>
              {evidence && hasOwnReasons && <Reasons text={answer.text} evidence={evidence} />}
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}

function Doubts({ pile, desk: { whole, show, open } }: Pick<Props, 'pile' | 'desk'>): ReactNode {
  const { clash, suggestion, entries } = pile;
  const unseen = (whole?.entries.length ?? 0) - entries.length;
  return (
    <>
      {clash?.mark && (
        <Notice
          tone="look"
          text={t('written:clash', {
            points: pointsText(clash.mark.points),
            text: clash.answer.text.slice(0, 200),
          })}
        >
          <Button onClick={() => open(clash.answer.id)}>{t('written:openClash')}</Button>
        </Notice>
      )}
      {isOutgrown(pile) && (
        <Notice tone="look" text={t('written:outgrown', { points: pointsText(suggestion?.mark ?? 0) })} />
      )}
      {whole && unseen > 0 && !pile.mark && (
        <Notice text={t('written:moreAlike', { count: unseen })}>
          <Button onClick={() => show(idsOf(whole))}>{t('written:showAlike')}</Button>
        </Notice>
      )}
    </>
  );
}

/** The pile in front of the teacher. */
export function PileCard(props: Props): ReactNode {
  const { question, task, desk, pile, readings, comments, nameOf, showsFeedback } = props;
  const { entries, mark } = pile;
  const count = entries.length;
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    // Unless the teacher is typing, or choosing in the list.
    if (document.activeElement?.closest('input, textarea, select, .pile-list')) return;
    card.current?.focus({ preventScroll: true });
  }, []);

  useHotkeys({ e: () => editTranscript(card.current) });

  /** Undoing brings these answers back in front of the teacher. */
  async function tell(text: string, saving: Promise<Undo>): Promise<void> {
    const undo = await saving;
    toast({
      text,
      undo: () => {
        desk.show(idsOf(pile));
        return undo();
      },
    });
  }

  function give(points: number): void {
    if (desk.isMoving) return;
    const verdict = { points, outOf: task.points, source: 'given' } as const;
    const saving = tell(
      t('written:gave', { count, points: pointsText(points) }),
      save(entries.map((entry) => marking(entry, verdict, readings))),
    );
    // A mark that is being corrected stays in view.
    if (!mark) void desk.moveOnAfter(saving);
  }

  const change = (changed: Entry[], fields: { alone: boolean } | { mark: null }): Promise<Undo> =>
    save(changed.map(({ answer }) => update('answers', answer.id, fields)));

  function pullOut(pulled: Entry[]): void {
    const gone = new Set(pulled);
    desk.show(idsOf({ entries: entries.filter((entry) => !gone.has(entry)) }));
    void tell(t('written:pulledOut', { count: pulled.length }), change(pulled, { alone: true }));
  }

  const isAlone = entries[0].answer.alone;
  return (
    <section ref={card} tabIndex={-1} className="card stack pile-card" aria-label={t('written:desk')}>
      <div className="pile-head">
        <div className="row pile-place">
          <h3 className="grow">{t('written:likeAnswers', { count })}</h3>
          <IconButton icon={ChevronLeft} label={t('written:previous')} onClick={desk.back} />
          <IconButton icon={ChevronRight} label={t('written:skip')} onClick={desk.forward} />
        </div>
        <div className="row spread">
          <MarkButtons task={task} pile={pile} onMark={give} />
          <MarkChip mark={mark} suggestion={pile.suggestion} />
        </div>
      </div>
      <Wordings pile={pile} readings={readings} nameOf={nameOf} onPullOut={pullOut} />
      {readings && !mark && <Nearest suggestion={wordings(entries)[0][0].suggestion} readings={readings} />}
      <Doubts {...props} />
      {(mark || isAlone) && (
        <div className="row">
          {mark && (
            <Button
              icon={Eraser}
              onClick={() => tell(t('written:unmarked', { count }), change(entries, { mark: null }))}
            >
              {t('written:unmark')}
            </Button>
          )}
          {isAlone && (
            <Button
              icon={Merge}
              onClick={() => tell(t('written:wasPutBack'), change(entries, { alone: false }))}
            >
              {t('written:putBack')}
            </Button>
          )}
        </div>
      )}
      <Comments question={question} comments={comments} entries={entries} />
      <details
        className="folded"
        open={showsFeedback}
        onToggle={({ currentTarget }) => props.onShowsFeedback(currentTarget.open)}
      >
        <summary>{t('written:feedback.title', { count })}</summary>
        {showsFeedback && (
          <Pupils
            entries={entries}
            task={task}
            nameOf={nameOf ?? ((entry) => t('written:hiddenName', { number: entries.indexOf(entry) + 1 }))}
            onPullOut={count > 1 && !isAlone ? pullOut : undefined}
          />
        )}
      </details>
    </section>
  );
}

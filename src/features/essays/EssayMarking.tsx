import './essays.css';
import { t } from 'i18next';
import { type ReactNode, useMemo, useState } from 'react';
import { isUnread } from '../../domain/handwriting/trust';
import type { MarkedTest } from '../../domain/marking/review';
import type { TraitMarks } from '../../domain/questions/essay/rubric';
import type { WrittenQuestion } from '../../domain/questions/question';
import { useCommentJob } from '../../engines/feedback';
import { usePack } from '../../engines/packs';
import { type Change, save, update } from '../../storage/changes';
import { keepGenerated } from '../../storage/generated';
import { Checkbox } from '../../ui/fields';
import { CommentWriter } from '../../ui/marking/CommentWriter';
import { keysHint } from '../../ui/marking/MarkButtons';
import { useWriterNames } from '../../ui/marking/use-names';
import { PackOffer } from '../../ui/PackOffer';
import { toast } from '../../ui/toasts';
import { pointsText } from '../../ui/wording';
import { ClassStrip } from './ClassStrip';
import { marking } from './changes';
import { EssayCard } from './EssayCard';
import { type Essay, nextEssay } from './essays';
import { Guidance } from './Guidance';
import type { MarkActions } from './MarkPanel';
import { useEssays } from './use-essays';

interface Props {
  marked: MarkedTest;
  question: WrittenQuestion;
  /** Where to go once every essay is marked. */
  next: { to: string; label: string };
}

/** For a question with at least one essay. */
export function EssayMarking({ marked, question, next }: Props): ReactNode {
  const all = useEssays(question, marked);
  const { essays, task } = all;
  const names = useWriterNames(marked);
  const [essaysPack, grammarPack] = [usePack('essays'), usePack('grammar')];
  const handwritingPack = usePack('handwriting');
  const [feedbackPack, commentJob] = [usePack('feedback'), useCommentJob(question.id, keepGenerated)];
  const answers = useMemo(() => essays.map(({ answer }) => answer), [essays]);
  const [drafts, setDrafts] = useState<Record<string, TraitMarks | undefined>>({});
  // Only the teacher changes the essay on show, so that a key never marks one that they have not read.
  const [shownId, show] = useState<string>();
  const essay = essays.find(({ id }) => id === shownId) ?? nextEssay(all) ?? essays[0];
  if (essay.id !== shownId) show(essay.id);

  const nameOf = ({ index, answer }: Essay): string =>
    names.areHidden ? t('essays:hiddenName', { number: index + 1 }) : names.of({ answer });
  const onDraft = (traits?: TraitMarks): void => setDrafts((now) => ({ ...now, [essay.id]: traits }));

  /** Undoing brings this essay back in front of the teacher. */
  async function tell(text: string, change: Change): Promise<void> {
    const undo = await save([change]);
    toast({
      text,
      undo: () => {
        show(essay.id);
        return undo();
      },
    });
  }

  const following = nextEssay(all, essay);
  const name = nameOf(essay);
  const actions: MarkActions = {
    draft: drafts[essay.id],
    onDraft,
    onMark: (points, traits) =>
      tell(
        t('essays:gave', { name, points: pointsText(points) }),
        marking(essay, { points, traits, source: 'given' }, task),
      ),
    onUnmark() {
      onDraft(undefined);
      void tell(t('essays:unmarked', { name }), update('answers', essay.id, { mark: null }));
    },
    onNext: following && (() => show(following.id)),
  };

  return (
    <div className="stack essays">
      <div className="stack tight">
        <Guidance all={all} current={essay} next={next} onShow={show} />
        <ClassStrip essays={essays} first={all.first} current={essay} nameOf={nameOf} onShow={show} />
      </div>
      <EssayCard key={essay.id} {...{ all, essay, actions, nameOf }} onShow={show}>
        <CommentWriter answers={answers} task={task} pack={feedbackPack} job={commentJob} />
      </EssayCard>
      <div className="row spread">
        <p className="hint grow keyboard-only">
          {task.rubric?.length ? t('essays:keys.traits') : keysHint(task)} {t('essays:keys.others')}{' '}
          {essay.answer.handwriting && t('handwriting:keys')}
        </p>
        <Checkbox label={t('written:hideNames')} checked={names.areHidden} onChange={names.hide} />
      </div>
      {essays.some(({ answer }) => isUnread(answer)) && <PackOffer pack={handwritingPack} />}
      <PackOffer pack={essaysPack?.state === 'installed' ? grammarPack : essaysPack} />
    </div>
  );
}

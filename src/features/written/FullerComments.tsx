import { t } from 'i18next';
import { type ReactNode, useMemo, useState } from 'react';
import { generatedFor, LINE } from '../../domain/written/generated';
import type { Entry, Pile } from '../../domain/written/piles';
import type { Task } from '../../domain/written/task';
import { useCommentJob } from '../../engines/feedback';
import { usePack } from '../../engines/packs';
import { keepGenerated } from '../../storage/generated';
import { CommentWriter } from '../../ui/marking/CommentWriter';
import { Pupils } from './Pupils';

interface Props {
  questionId: string;
  task: Task;
  piles: Pile[];
  /** Undefined while names are hidden. */
  nameOf?(entry: Entry): string;
}

/** Writes the question's comments, and lists them as they come, to be read in one go. */
export function FullerComments({ questionId, task, piles, nameOf }: Props): ReactNode {
  const entries = useMemo(
    () => piles.flatMap((pile) => pile.entries).sort((a, b) => a.index - b.index),
    [piles],
  );
  const answers = useMemo(() => entries.map(({ answer }) => answer), [entries]);
  const job = useCommentJob(questionId, keepGenerated);
  const [isOpen, setOpen] = useState<boolean>();
  const shows = isOpen ?? job.state !== undefined;
  const worded = entries.filter(({ answer }) => generatedFor(answer, task)[LINE]);
  return (
    <CommentWriter {...{ answers, task, job }} pack={usePack('feedback')}>
      {worded.length > 0 && (
        <details
          className="folded"
          open={shows}
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          <summary>{t('generated:list')}</summary>
          {shows && (
            <Pupils
              showsAnswers
              entries={worded}
              task={task}
              nameOf={nameOf ?? (({ index }) => t('written:hiddenName', { number: index + 1 }))}
            />
          )}
        </details>
      )}
    </CommentWriter>
  );
}

import { t } from 'i18next';
import { Files, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { naturalOrder } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { Button, FileButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { inputProblem } from '../../ui/toasts';
import { type EssayFile, shownPath } from './essay-plan';
import { ImportEssaysDialog } from './ImportEssaysDialog';

interface Batch {
  files: EssayFile[];
  /** A sentence for each file that could not be taken. */
  refusals: string[];
}

const pathOf = (file: File): string => file.webkitRelativePath || file.name;

/** Gives what is wrong with the choice as a whole, if anything is. */
async function readBatch(
  chosen: File[],
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<Batch | string> {
  const { ESSAY_LIMITS, isClutter, readEssayFile } = await import('../../formats/essays');
  const wanted = chosen.filter((file) => !isClutter(file));
  if (wanted.length === 0) return t('essays:import.noFiles');
  if (wanted.length > ESSAY_LIMITS.files) return t('essays:import.tooMany', { limit: ESSAY_LIMITS.files });
  const batch: Batch = { files: [], refusals: [] };
  for (const [index, file] of wanted.sort((a, b) => naturalOrder(pathOf(a), pathOf(b))).entries()) {
    if (signal.aborted) break;
    onShare(index / wanted.length);
    const path = pathOf(file);
    try {
      batch.files.push({
        path,
        text: await readEssayFile(file, shownPath(path)),
        modified: file.lastModified,
      });
    } catch (error) {
      batch.refusals.push(inputProblem(error));
    }
  }
  return batch;
}

/** For a test with an essay question: a file for each pupil. */
export function ImportEssays({ marked, shownId }: { marked: MarkedTest; shownId?: string }): ReactNode {
  const [state, setState] = useState<{ share?: number; problem?: string; batch?: Batch }>({});
  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function preview(chosen: File[]): Promise<void> {
    work.current = new AbortController();
    const { signal } = work.current;
    try {
      const read = await readBatch(chosen, signal, (share) => setState({ share }));
      if (!signal.aborted) setState(typeof read === 'string' ? { problem: read } : { batch: read });
    } catch (error) {
      setState({});
      throw error;
    }
  }
  function cancel(): void {
    work.current?.abort();
    setState({});
  }

  return (
    <section className="card stack">
      <div className="stack tight">
        <h2>{t('essays:import.title')}</h2>
        <p className="soft">{t('essays:import.lead')}</p>
      </div>
      {state.share === undefined ? (
        <div className="row">
          <FileButton icon={Files} accept=".docx,.txt" multiple onFiles={preview}>
            {t('essays:import.files')}
          </FileButton>
          <FileButton icon={FolderOpen} folder onFiles={preview}>
            {t('essays:import.folder')}
          </FileButton>
        </div>
      ) : (
        <div className="row spread">
          <progress className="grow" value={state.share} aria-label={t('essays:import.reading')} />
          <Button onClick={cancel}>{t('common:cancel')}</Button>
        </div>
      )}
      {state.problem && <Notice tone="error" text={state.problem} />}
      {state.batch && (
        <ImportEssaysDialog {...state.batch} marked={marked} shownId={shownId} onClose={() => setState({})} />
      )}
    </section>
  );
}

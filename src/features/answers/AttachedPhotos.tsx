import { t } from 'i18next';
import { ArrowUp, ImagePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { sha256 } from '../../domain/digest';
import { PAGE_LIMITS } from '../../domain/handwriting/transcript';
import { MOST_ATTACHED_PHOTOS } from '../../domain/handwriting/writing';
import { naturalOrder } from '../../domain/marking/papers';
import type { AnswerPlace, WrittenAnswer } from '../../domain/written/answer';
import { cutPage } from '../../engines/vision';
import type { Undo } from '../../storage/changes';
import { attachPhoto, detachPhoto, movePhotoUp } from '../../storage/crops';
import { Button, FileButton, IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { toast, undoable } from '../../ui/toasts';

/** Gives the cause where the photo is not taken. */
async function attach(place: AnswerPlace, file: File, signal: AbortSignal): Promise<Undo | string> {
  const crop = await cutPage(file, signal);
  if (typeof crop === 'string') return crop;
  if (crop.state === 'empty') return 'no-writing';
  return attachPhoto(place, { crop, fileName: file.name, digest: await sha256(await file.arrayBuffer()) });
}

function refusalText(fileName: string, cause: string): string {
  const limits = { lines: PAGE_LIMITS.lines, photos: MOST_ATTACHED_PHOTOS };
  const text = t([`handwriting:photos.refusal.${cause}`, `refusal:${cause}`], limits);
  return t('common:aboutFile', { fileName, text });
}

interface Props {
  place: AnswerPlace;
  label: string;
  attached?: WrittenAnswer;
}

/** The pages of an essay on ordinary paper. */
export function AttachedPhotos({ place, label, attached }: Props): ReactNode {
  const [progress, setProgress] = useState<{ number: number; count: number }>();
  const [problems, setProblems] = useState<string[]>([]);
  const work = useRef<AbortController>(undefined);

  async function add(files: File[]): Promise<void> {
    work.current = new AbortController();
    const { signal } = work.current;
    const undos: Undo[] = [];
    setProblems([]);
    try {
      // A camera numbers its photos in the order they were taken, and a file dialog may not keep that.
      for (const [index, file] of files.toSorted((a, b) => naturalOrder(a.name, b.name)).entries()) {
        setProgress({ number: index + 1, count: files.length });
        const outcome = await attach(place, file, signal);
        if (typeof outcome === 'string') setProblems((all) => [...all, refusalText(file.name, outcome)]);
        else undos.push(outcome);
      }
    } catch (error) {
      if (!signal.aborted) reportError(error);
    }
    setProgress(undefined);
    // The first one's undo puts back the whole list as it was.
    if (undos.length > 0)
      toast({ text: t('handwriting:photos.added', { count: undos.length }), undo: undos[0] });
  }

  return (
    <div className="attached">
      <ol>
        {attached?.photos?.map(({ id, fileName }, index) => (
          <li key={id} className="row">
            <span className="grow hint one-line">
              {t('handwriting:photos.page', { number: index + 1, fileName })}
            </span>
            {index > 0 && (
              <IconButton
                icon={ArrowUp}
                label={t('handwriting:photos.earlier', { fileName })}
                onClick={() => movePhotoUp(attached.id, id)}
              />
            )}
            <IconButton
              icon={Trash2}
              label={t('handwriting:photos.remove', { fileName })}
              onClick={() =>
                undoable(t('handwriting:photos.removed', { fileName }), detachPhoto(attached.id, id))
              }
            />
          </li>
        ))}
      </ol>
      {problems.length > 0 && <Notice tone="error" text={problems.join(' ')} />}
      {progress ? (
        <div className="row">
          <span className="hint" role="status">
            {t('handwriting:photos.adding', progress)}
          </span>
          <Button variant="quiet" onClick={() => work.current?.abort()}>
            {t('common:cancel')}
          </Button>
        </div>
      ) : (
        <FileButton
          variant="quiet"
          icon={ImagePlus}
          accept="image/*"
          multiple
          aria-label={t('handwriting:photos.addFor', { name: label })}
          onFiles={add}
        >
          {t('handwriting:photos.add')}
        </FileButton>
      )}
    </div>
  );
}

import './frame.css';
import { t } from 'i18next';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Piece } from '../../domain/handwriting/writing';
import type { MarkedTest } from '../../domain/marking/review';
import { decide } from '../../storage/changes';
import { cropPicture, tidyCrops } from '../../storage/crops';
import { Button } from '../../ui/Button';
import { HandwritingContext } from '../../ui/handwriting/context';
import { Notice } from '../../ui/Notice';
import { undoable } from '../../ui/toasts';
import { type Transcriber, useTranscriber } from './use-transcriber';

function Progress({ state, unread, done, setStopped }: Transcriber): ReactNode {
  if (state === 'stopped') {
    return (
      <Notice text={t('handwriting:stopped', { count: unread.length })}>
        <Button onClick={() => setStopped(false)}>{t('handwriting:carryOn')}</Button>
      </Notice>
    );
  }
  if (state !== 'reading') return null;
  const count = done + unread.length;
  return (
    <div className="row spread">
      <label className="grow hint">
        {t('handwriting:progress', { done, count })}
        <progress value={done} max={count} />
      </label>
      <Button aria-label={t('handwriting:stop')} onClick={() => setStopped(true)}>
        {t('scan:stop')}
      </Button>
    </div>
  );
}

interface Props {
  marked: MarkedTest;
  /** The question on screen, if any. */
  questionId?: string;
  /** Whether this screen has to do with the pupils' work, and so says how the reading stands. */
  tells: boolean;
  children: ReactNode;
}

/** Reads a test's handwriting in the background, and lets the screens inside show and correct it. */
export function HandwritingFrame({ marked, questionId, tells, children }: Props): ReactNode {
  const testId = marked.test.id;
  const transcriber = useTranscriber(marked, questionId);
  const { state, unread } = transcriber;
  const isChanging =
    state === 'reading' && !!questionId && unread.some((crop) => crop.questionId === questionId);
  const source = useMemo(() => {
    function correct({ ids: [cropId] }: Piece, text: string): void {
      const said = text.trim() ? 'handwriting:corrected' : 'handwriting:blanked';
      void undoable(t(said), decide(testId, [{ kind: 'words', cropId, text }]));
    }
    return { picture: cropPicture, correct, isChanging };
  }, [testId, isChanging]);
  useEffect(() => void tidyCrops(), []);

  return (
    <HandwritingContext value={source}>
      {children}
      {tells && (state === 'reading' || state === 'stopped') && (
        <div className="transcribing">
          <Progress {...transcriber} />
        </div>
      )}
    </HandwritingContext>
  );
}

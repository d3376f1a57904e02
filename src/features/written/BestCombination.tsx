import { t } from 'i18next';
import { WandSparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { WrittenQuestion } from '../../domain/questions/question';
import { sameMethods } from '../../domain/written/settings-history';
import type { BestMethods, GivenMark } from '../../domain/written/suggestion';
import { Button } from '../../ui/Button';
import { ReadingStatus } from '../../ui/marking/ReadingStatus';
import { causeOf } from '../../ui/marking/use-reader';
import { Notice } from '../../ui/Notice';
import { undoable } from '../../ui/toasts';
import { percentText } from '../../ui/wording';
import { chooseMethods } from './MethodFields';
import type { Reader } from './use-reading';

/** Any combination agrees with fewer, or with marks that are all the same. */
const LEAST_MARKS = 5;

type Search = 'running' | { detail: string } | BestMethods;

interface Props {
  question: WrittenQuestion;
  reader: Reader;
  marks: GivenMark[];
}

function Found({ question, best }: Pick<Props, 'question'> & { best: BestMethods }): ReactNode {
  const { methods } = best;
  const name = (setting: 'keywordSource' | 'similarity' | 'summary'): string =>
    t(`written:methods.${setting}.${methods[setting]}`);
  const isInUse = sameMethods(methods, question.format.methods);
  return (
    <>
      <dl className="agreements">
        <div>
          <dt>{t('written:best.byHand')}</dt>
          <dd>{percentText(100 * best.agreement)}</dd>
        </div>
        <div>
          <dt>{t('written:best.learned')}</dt>
          <dd>{percentText(100 * best.learnedAgreement)}</dd>
        </div>
      </dl>
      <p>
        {t('written:best.combination', {
          ...methods.weights,
          keywordSource: name('keywordSource'),
          measure: name('similarity'),
          summary: name('summary'),
        })}
      </p>
      <p className="hint">{t('written:best.caution')}</p>
      <div>
        <Button
          disabled={isInUse}
          onClick={() =>
            undoable(
              t('written:best.used'),
              chooseMethods(question.id, () => methods),
            )
          }
        >
          {t(isInUse ? 'written:best.inUse' : 'written:best.use')}
        </Button>
      </div>
    </>
  );
}

export function BestCombination({ question, reader, marks }: Props): ReactNode {
  const { session, state, texts } = reader;
  const [search, setSearch] = useState<Search>();
  const isRunning = search === 'running';
  const different = new Set(marks.map(({ answer }) => texts[answer])).size;
  const hasEnough = different >= LEAST_MARKS && marks.some(({ points }) => points !== marks[0].points);

  useEffect(() => {
    if (!isRunning || !session) return;
    let isWanted = true;
    session.adviser.bestMethods(marks).then(
      (best) => isWanted && setSearch(best),
      (error) => isWanted && setSearch({ detail: causeOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [isRunning, session, marks]);

  function start(): void {
    setSearch('running');
    if (state.name === 'stopped') reader.restart();
  }

  return (
    <div className="stack tight">
      <div className="row">
        <Button icon={WandSparkles} disabled={!hasEnough || isRunning} onClick={start}>
          {t('written:best.find')}
        </Button>
        {isRunning && (
          <Button variant="quiet" onClick={() => setSearch(undefined)}>
            {t('common:cancel')}
          </Button>
        )}
      </div>
      {!hasEnough && <p className="hint">{t('written:best.needsMarks', { least: LEAST_MARKS })}</p>}
      <div className="stack tight" aria-live="polite">
        {isRunning &&
          (state.name === 'failed' ? (
            <ReadingStatus reader={reader} />
          ) : (
            <progress aria-label={t('written:best.find')} />
          ))}
        {typeof search === 'object' &&
          ('detail' in search ? (
            <Notice tone="error" text={t('written:reading.failed', { detail: search.detail })} />
          ) : (
            <Found question={question} best={search} />
          ))}
      </div>
    </div>
  );
}

import { t } from 'i18next';
import { type ReactNode, useEffect, useState } from 'react';
import type { GivenMark, Reading, Suggestion } from '../../domain/written/suggestion';
import { readAnswers } from '../../engines/language';
import { Field } from '../../ui/fields';
import { Highlighted } from '../../ui/marking/Highlighted';
import { MarkChip } from '../../ui/marking/MarkChip';
import { ReadingStatus } from '../../ui/marking/ReadingStatus';
import { causeOf } from '../../ui/marking/use-reader';
import { Notice } from '../../ui/Notice';
import { Nearest, Reasons } from './Reasons';
import type { Reader, Session } from './use-reading';

const PAUSE_MS = 300;

type Trial = { text: string; session: Session; marks: GivenMark[] } & (
  | { reading: Reading; suggestion: Suggestion }
  | { detail: string }
);

/** Suggests a mark for one typed answer, as the marking screen would. Nothing is stored. */
export function TryAnswer({ reader, marks }: { reader: Reader; marks: GivenMark[] }): ReactNode {
  const { session, state } = reader;
  const [text, setText] = useState('');
  const [trial, setTrial] = useState<Trial>();
  const isEmpty = text.trim() === '';

  useEffect(() => {
    if (!session || isEmpty) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const asked = { text, session, marks };
      try {
        // Not aborted when the text changes: that would restart the worker and load the models again.
        const [reading] = await readAnswers(session.task, [text]);
        const suggestion = await session.adviser.tryAnswer(reading, marks);
        if (isWanted) setTrial({ ...asked, reading, suggestion });
      } catch (error) {
        if (isWanted) setTrial({ ...asked, detail: causeOf(error) });
      }
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [session, marks, text, isEmpty]);

  function outcome(): ReactNode {
    if (state.name === 'failed') return <ReadingStatus reader={reader} />;
    if (trial?.text !== text || trial.session !== session || trial.marks !== marks)
      return <p className="hint">{t('written:try.working')}</p>;
    if ('detail' in trial)
      return <Notice tone="error" text={t('written:reading.failed', { detail: trial.detail })} />;
    const { reading, suggestion } = trial;
    return (
      <>
        <div className="row spread">
          <p className="answer-text grow" dir="auto">
            <Highlighted text={text} evidence={reading.evidence} />
          </p>
          <MarkChip suggestion={suggestion} />
        </div>
        <Reasons text={text} evidence={reading.evidence} />
        <Nearest suggestion={suggestion} readings={trial.session.readings} />
      </>
    );
  }

  return (
    <section className="card stack tight" aria-label={t('written:try.title')}>
      <Field label={t('written:try.title')} hint={t('written:try.hint')}>
        {(control) => (
          <textarea
            {...control}
            className="input growing"
            dir="auto"
            rows={1}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              if (state.name === 'stopped') reader.restart();
            }}
          />
        )}
      </Field>
      <div className="stack tight trial" aria-live="polite">
        {!isEmpty && outcome()}
      </div>
    </section>
  );
}

import './written.css';
import { t } from 'i18next';
import { type ReactNode, useMemo, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import type { WrittenQuestion } from '../../domain/questions/question';
import { DEFAULT_METHODS } from '../../domain/written/methods';
import { givenMarks } from '../../domain/written/piles';
import { sameMethods } from '../../domain/written/settings-history';
import type { GivenMark } from '../../domain/written/suggestion';
import { usePack } from '../../engines/packs';
import { Button } from '../../ui/Button';
import { useEntries } from '../../ui/marking/use-entries';
import { useSteady } from '../../ui/marking/use-steady';
import { PackOffer } from '../../ui/PackOffer';
import { undoable } from '../../ui/toasts';
import { BestCombination } from './BestCombination';
import { chooseMethods, MethodFields } from './MethodFields';
import { SettingsHistory } from './SettingsHistory';
import { TryAnswer } from './TryAnswer';
import { useInheritedSettings } from './use-inherited-settings';
import { type Reader, useReading } from './use-reading';

interface Props {
  question: WrittenQuestion;
  reader: Reader;
  marks: GivenMark[];
}

function Advanced(props: Props): ReactNode {
  const { id, format } = props.question;
  const [isOpen, setOpen] = useState(false);
  const isUsual = sameMethods(format.methods, DEFAULT_METHODS);
  const origin = format.methodsFrom && t('written:methods.from', { text: format.methodsFrom.slice(0, 200) });
  return (
    <details className="card advanced" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{t('written:advanced')}</strong>
        <span className="hint">{origin || t(isUsual ? 'written:methods.usual' : 'written:methods.own')}</span>
      </summary>
      {isOpen && (
        <div className="stack">
          <MethodFields question={props.question} />
          {!isUsual && (
            <div>
              <Button
                variant="quiet"
                onClick={() =>
                  undoable(
                    t('written:methods.wasReset'),
                    chooseMethods(id, () => DEFAULT_METHODS),
                  )
                }
              >
                {t('written:methods.reset')}
              </Button>
            </div>
          )}
          <hr />
          <BestCombination {...props} />
          <hr />
          <SettingsHistory />
        </div>
      )}
    </details>
  );
}

export function Tools(props: Props): ReactNode {
  const { synonyms, weights } = props.question.format.methods;
  const [answersPack, grammarPack] = [usePack('short-answers'), usePack('grammar')];
  if (props.question.format.type === 'quantity') return <TryAnswer {...props} />;
  return (
    <>
      <PackOffer pack={answersPack} />
      <TryAnswer {...props} />
      <Advanced {...props} />
      {(synonyms || weights.grammar > 0) && <PackOffer pack={grammarPack} />}
    </>
  );
}

/** For the question editor. It reads only the answers that teach, and only once a tool is used. */
export function EditorTools({
  question,
  marked,
}: {
  question: WrittenQuestion;
  marked: MarkedTest;
}): ReactNode {
  const { task, entries } = useEntries(question, marked);
  useInheritedSettings(question, entries);
  const given = useMemo(() => givenMarks(entries), [entries]);
  const marks = useSteady(given.map(({ points }, answer) => ({ answer, points })));
  const texts = given.map(({ answer }) => entries[answer].answer.text);
  const reader = useReading(question, task, texts, 'some');
  return <Tools question={question} reader={reader} marks={marks} />;
}

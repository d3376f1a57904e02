import { t } from 'i18next';
import { type ReactNode, useMemo, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { isEssay } from '../../domain/questions/question';
import { LEFT_OUT } from '../../domain/written/import';
import { storeImport } from '../../storage/answers';
import { Dialog } from '../../ui/Dialog';
import { Select, SelectField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { useShowMore } from '../../ui/ShowMore';
import { undoable } from '../../ui/toasts';
import { excerpt, paperName, someOf } from '../../ui/wording';
import { Differences } from './Differences';
import { type EssayFile, guessOwners, planEssays, shownPath } from './essay-plan';
import { ownerOptions, questionOptions } from './wording';

const FILES_AT_ONCE = 50;
const REFUSALS_AT_ONCE = 10;

function Refusals({ refusals }: { refusals: string[] }): ReactNode {
  const [shown, more] = useShowMore(refusals, REFUSALS_AT_ONCE);
  return (
    <section className="stack tight refusals">
      <h3>{t('essays:import.refused', { count: refusals.length })}</h3>
      <ul className="stack tight">
        {shown.map((refusal) => (
          <li key={refusal}>{refusal}</li>
        ))}
      </ul>
      {more}
    </section>
  );
}

interface Props {
  files: EssayFile[];
  refusals: string[];
  marked: MarkedTest;
  /** The question on screen, which takes the essays if it is an essay question. */
  shownId?: string;
  onClose(): void;
}

export function ImportEssaysDialog({ files, refusals, marked, shownId, onClose }: Props): ReactNode {
  const essayIds = marked.questions.filter(isEssay).map(({ id }) => id);
  const [chosenId, chooseQuestion] = useState(shownId);
  const questionId = essayIds.find((id) => id === chosenId) ?? essayIds[0];
  const [corrections, setCorrections] = useState<Record<number, string>>({});
  const [replaces, setReplaces] = useState(false);

  const guesses = useMemo(() => guessOwners(files, questionId, marked), [files, questionId, marked]);
  const targets = guesses.map(({ target }, index) => corrections[index] ?? target);
  const changes = planEssays(files, targets, questionId, marked);
  const { added, filled, differing, unchanged, clash } = changes;
  const count = added.length + filled.length + (replaces ? differing.length : 0);
  const nameAt = (line: number): string => shownPath(files[line - 1].path);

  const [shown, showMore] = useShowMore(
    [...files.keys()].sort((a, b) => Number(!guesses[a].doubt) - Number(!guesses[b].doubt)),
    FILES_AT_ONCE,
  );
  const options = useMemo(() => ownerOptions(marked), [marked]);
  const matched = new Set(targets);
  const column = marked.questions.findIndex(({ id }) => id === questionId);
  const fileless = marked.papers.filter(
    ({ pupil, key, cells }) => pupil && !matched.has(key) && !cells[column]?.written,
  );
  const counts = {
    adds: added.length + filled.length,
    unchanged,
    leftOut: targets.filter((target) => target === LEFT_OUT).length,
  };
  const outlook = Object.entries(counts).flatMap(([name, count]) =>
    count > 0 ? t(`essays:import.${name}`, { count }) : [],
  );

  const action = {
    label: t('essays:import.action', { count }),
    disabled: count === 0 || !!clash,
    run: () => undoable(t('essays:import.done', { count }), storeImport([], changes, replaces)),
  };
  return (
    <Dialog wide title={t('essays:import.preview')} action={action} onClose={onClose}>
      {outlook.length > 0 && <p>{outlook.join(' ')}</p>}
      {essayIds.length > 1 && (
        <SelectField
          label={t('essays:import.question')}
          value={questionId}
          options={questionOptions(marked.questions).filter(({ value }) => essayIds.includes(value))}
          onChange={chooseQuestion}
        />
      )}
      {refusals.length > 0 && <Refusals refusals={refusals} />}
      {differing.length > 0 && (
        <Differences differing={differing} sourceOf={nameAt} replaces={replaces} onChange={setReplaces} />
      )}
      {files.length > 0 && (
        <ul className="list pairings">
          {shown.map((index) => {
            const [name, { doubt }] = [nameAt(index + 1), guesses[index]];
            return (
              <li key={index}>
                <div className="grow">
                  <strong>{name}</strong>{' '}
                  {doubt && !(index in corrections) && (
                    <span className="tag look">{t(`essays:import.doubt.${doubt}`)}</span>
                  )}
                  <p className="hint one-line">{excerpt(files[index].text, 100)}</p>
                </div>
                <Select
                  label={t('essays:import.pupilOf', { name })}
                  value={targets[index]}
                  options={options}
                  onChange={(target) => setCorrections({ ...corrections, [index]: target })}
                />
              </li>
            );
          })}
        </ul>
      )}
      {showMore}
      {files.length > 0 && fileless.length > 0 && (
        <p className="hint">{t('essays:import.fileless', { names: someOf(fileless.map(paperName)) })}</p>
      )}
      {clash && (
        <div className="above-actions">
          <Notice
            tone="error"
            text={t('essays:import.pupilTwice', { first: nameAt(clash[0]), second: nameAt(clash[1]) })}
          />
        </div>
      )}
    </Dialog>
  );
}

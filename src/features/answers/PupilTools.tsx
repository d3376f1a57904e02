import { t } from 'i18next';
import { Trash2, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Cell } from '../../domain/marking/papers';
import { isTyped, type WrittenAnswer } from '../../domain/written/answer';
import { moveAnswers } from '../../storage/answers';
import { remove, save } from '../../storage/changes';
import { Button } from '../../ui/Button';
import { Select, TextField } from '../../ui/fields';
import { undoable } from '../../ui/toasts';
import type { Entrant } from './entrants';
import { pupilLabel } from './wording';

export function AddEntrant({ hasList, onAdd }: { hasList: boolean; onAdd(name: string): void }): ReactNode {
  const [name, setName] = useState('');
  return (
    <form
      className="row bottom"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(name.trim());
        setName('');
      }}
    >
      <TextField
        label={t(hasList ? 'answers:type.unlistedName' : 'answers:type.name')}
        value={name}
        onChange={setName}
      />
      <Button type="submit" icon={UserPlus} disabled={!name.trim()}>
        {t('answers:type.add')}
      </Button>
    </form>
  );
}

const hasTyped = ({ written }: Cell): boolean => written !== undefined && isTyped(written);

/** For answers that were entered under the wrong name, or are nobody's. */
export function Reassign({ entrant, entrants }: { entrant: Entrant; entrants: Entrant[] }): ReactNode {
  const cells = entrant.paper?.cells ?? [];
  const attached = entrant.paper?.attached ?? new Map<string, WrittenAnswer>();
  const answers = [
    ...cells.filter(hasTyped).map(({ written }) => written as WrittenAnswer),
    ...attached.values(),
  ];
  if (answers.length === 0)
    return cells.some(({ written }) => written) && <p className="hint">{t('handwriting:onSheets')}</p>;
  const takers = entrants.filter(
    ({ paper }) =>
      !paper?.cells.some((cell, at) => hasTyped(cell) && hasTyped(cells[at])) &&
      ![...attached.keys()].some((questionId) => paper?.attached?.has(questionId)),
  );

  function give(key: string): void {
    const taker = takers.find((other) => other.key === key) as Entrant;
    void undoable(t('answers:type.given', { name: pupilLabel(taker) }), moveAnswers(answers, taker.writer));
  }
  const removeAll = (): Promise<void> =>
    undoable(
      t('answers:type.removed', { name: pupilLabel(entrant) }),
      save(answers.map(({ id }) => remove('answers', id))),
    );

  return (
    <div className="row reassign">
      {takers.length > 0 && (
        <Select
          key={entrant.key}
          label={t('answers:type.give')}
          value=""
          options={[
            { value: '', label: t('answers:type.give'), disabled: true },
            ...takers.map((taker) => ({ value: taker.key, label: pupilLabel(taker) })),
          ]}
          onChange={give}
        />
      )}
      <Button variant="quiet" icon={Trash2} onClick={removeAll}>
        {t('answers:type.remove')}
      </Button>
    </div>
  );
}

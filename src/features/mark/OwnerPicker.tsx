import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { likelyOwners } from '../../domain/marking/owners';
import type { Page } from '../../domain/marking/pages';
import type { Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { knownNumbers, type Pupil } from '../../domain/pupils';
import type { Owner } from '../../domain/scan';
import { Button } from '../../ui/Button';
import { Select, TextField } from '../../ui/fields';
import { paperName } from '../../ui/wording';
import { type Choice, Choices } from './Choices';
import type { Settle } from './settling';

const LIKELY = 4;

function GuestForm({
  paper,
  takesFocus,
  onName,
}: {
  paper: Paper;
  takesFocus: boolean;
  onName(owner: { name: string; number: string }): void;
}): ReactNode {
  const [name, setName] = useState(paper.pupil ? '' : paper.name);
  const [number, setNumber] = useState(
    paper.pupil || paper.doubt === 'not-theirs' || /[?_]/.test(paper.number) ? '' : paper.number,
  );
  return (
    <form
      className="guest-form"
      onSubmit={(event) => {
        event.preventDefault();
        onName({ name: name.trim(), number: number.trim() });
      }}
    >
      <TextField label={t('mark:owner.name')} data-first-focus={takesFocus} value={name} onChange={setName} />
      <TextField label={t('mark:owner.number')} value={number} onChange={setNumber} />
      <Button type="submit" variant="primary">
        {t('common:save')}
      </Button>
    </form>
  );
}

/** With a button of its own, since arrow keys change a closed list one pupil at a time. */
function OtherPupil({
  pupils,
  labelOf,
  onPick,
}: {
  pupils: Pupil[];
  labelOf(pupil: Pupil): string;
  onPick(pupil: Pupil): void;
}): ReactNode {
  const [id, setId] = useState('');
  const pupil = pupils.find((other) => other.id === id);
  const options = pupils.map((other) => ({ value: other.id, label: labelOf(other) }));
  return (
    <div className="row">
      <Select
        className="input grow"
        label={t('mark:owner.another')}
        value={id}
        options={[{ value: '', label: t('mark:owner.another') }, ...options]}
        onChange={setId}
      />
      {pupil && (
        <Button variant="primary" onClick={() => onPick(pupil)}>
          {t('mark:owner.assign')}
        </Button>
      )}
    </div>
  );
}

interface Props {
  marked: MarkedTest;
  paper: Paper;
  /** The pages that change hands. The first is the one on show. */
  pages: Page[];
  settle: Settle;
}

export function OwnerPicker({ marked: { pupils, papers }, paper, pages, settle }: Props): ReactNode {
  const [{ scan }] = pages;
  const hasThisPage = (other: Paper): boolean => other.pages.some((page) => page.scan.page === scan.page);
  const served = new Set(papers.filter(hasThisPage).map(({ pupil }) => pupil));

  function give(owner: Owner, name: string): void {
    settle({
      text: t('mark:owner.settled', { fileName: scan.fileName, name }),
      rulings: pages.map((page) => ({ kind: 'owner', scanId: page.scan.id, owner })),
    });
  }
  const giveToPupil = (pupil: Pupil): void => give({ pupilId: pupil.id }, pupil.name);
  const pupilLabel = (pupil: Pupil): string =>
    t('mark:owner.pupil', {
      name: pupil.name,
      number: knownNumbers(pupil)[0],
      context: served.has(pupil) ? 'served' : undefined,
    });

  const guestsShortOfIt = papers.filter(
    (other) => !other.pupil && !other.doubt && (other.name || other.number) && !hasThisPage(other),
  );
  const likely = [
    ...likelyOwners(pages[0], pupils, (pupil) => served.has(pupil))
      .slice(0, LIKELY)
      .map((pupil) => ({ label: pupilLabel(pupil), run: () => giveToPupil(pupil) })),
    ...guestsShortOfIt.slice(0, LIKELY).map((guest) => ({
      label: paperName(guest),
      run: () => give({ name: guest.name, number: guest.number }, paperName(guest)),
    })),
  ].map((choice, index): Choice => ({ ...choice, key: String(index + 1) }));

  const guestForm = (
    <GuestForm
      paper={paper}
      takesFocus={likely.length === 0}
      onName={(owner) => give(owner, owner.name || owner.number || t('mark:owner.nobody'))}
    />
  );
  return (
    <div className="stack tight owner-picker">
      {likely.length > 0 && <Choices className="upright" choices={likely} />}
      {pupils.length > LIKELY && <OtherPupil pupils={pupils} labelOf={pupilLabel} onPick={giveToPupil} />}
      {pupils.length === 0 ? (
        guestForm
      ) : (
        <details className="folded">
          <summary>{t('mark:owner.guest')}</summary>
          {guestForm}
        </details>
      )}
    </div>
  );
}

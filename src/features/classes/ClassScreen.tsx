import './classes.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { Printer, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { numberColumns, numberToBubble, type Pupil, sharingANumber } from '../../domain/pupils';
import { byCreation, living } from '../../domain/record';
import { remove, restore, save, update } from '../../storage/changes';
import { db } from '../../storage/database';
import { renumberPupil } from '../../storage/roster';
import { Button, IconButton } from '../../ui/Button';
import { Deleted } from '../../ui/Deleted';
import { LiveInput } from '../../ui/fields';
import { NotFound } from '../../ui/NotFound';
import { Notice } from '../../ui/Notice';
import { undoable } from '../../ui/toasts';
import { className, someOf } from '../../ui/wording';
import { AddPupils } from './AddPupils';

function PupilRow({ pupil, columns }: { pupil: Pupil; columns: number }): ReactNode {
  const { id, name, number } = pupil;
  return (
    <tr>
      <td>
        <LiveInput
          className="bare"
          aria-label={t('classes:pupilName')}
          value={name}
          onText={(text) => save([update('pupils', id, { name: text })])}
        />
      </td>
      <td>
        <LiveInput
          className="bare"
          aria-label={t('classes:numberOf', { name })}
          placeholder="–"
          value={number}
          onText={(text) => renumberPupil(pupil, text.trim())}
        />
      </td>
      <td className="number-to-bubble">{numberToBubble(pupil, columns)}</td>
      <td>
        <IconButton
          icon={Trash2}
          label={t('classes:remove', { name })}
          onClick={() => undoable(t('classes:removed', { name }), save([remove('pupils', id)]))}
        />
      </td>
    </tr>
  );
}

function Roster({ pupils }: { pupils: Pupil[] }): ReactNode {
  const columns = numberColumns(pupils);
  const sharing = [...sharingANumber(pupils)].map(({ name }) => name);
  return (
    <>
      <div className="stack screen-only">
        {sharing.length > 0 && (
          <Notice tone="look" text={t('classes:sharedNumbers', { names: someOf(sharing) })} />
        )}
        <div className="table-frame">
          <table className="roster">
            <thead>
              <tr>
                <th>{t('classes:pupilName')}</th>
                <th>{t('classes:schoolNumber')}</th>
                <th>{t('classes:numberToBubble')}</th>
                <th>
                  <span className="unseen">{t('classes:actions')}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {pupils.map((pupil) => (
                <PupilRow key={pupil.id} pupil={pupil} columns={columns} />
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <ul className="print-only number-list">
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            {pupil.name} <span className="number-to-bubble">{numberToBubble(pupil, columns)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ClassScreen({ classId }: { classId: string }): ReactNode {
  const schoolClass = useLiveQuery(async () => (await db.classes.get(classId)) ?? null, [classId]);
  const everyone = useLiveQuery(() => db.pupils.where({ classId }).toArray(), [classId]);
  if (schoolClass === null) return <NotFound />;
  if (!schoolClass || !everyone) return null;

  const pupils = living(everyone).sort(byCreation);
  const removed = everyone.filter(({ deleted }) => deleted);
  return (
    <div className="stack">
      <h1 className="unseen">{className(schoolClass)}</h1>
      <h2 className="print-only">{t('classes:numberListTitle', { name: className(schoolClass) })}</h2>
      <div className="row spread screen-only">
        <div className="class-name">
          <LiveInput
            className="bare title"
            aria-label={t('classes:name')}
            placeholder={t('common:untitledClass')}
            value={schoolClass.name}
            onText={(name) => save([update('classes', classId, { name })])}
          />
        </div>
        <span className="soft">{t('classes:pupils', { count: pupils.length })}</span>
        {pupils.length > 0 && (
          <Button icon={Printer} onClick={() => print()}>
            {t('classes:printNumbers')}
          </Button>
        )}
      </div>
      <div className={pupils.length > 0 ? 'class-columns' : 'stack narrow'}>
        <div className="stack">
          {pupils.length > 0 && <Roster pupils={pupils} />}
          <Deleted
            title={t('classes:removedPupils', { count: removed.length })}
            items={removed}
            nameOf={({ name }) => name}
            onRestore={({ id }) => save([restore('pupils', id)])}
          />
        </div>
        <AddPupils classId={classId} present={pupils.length} />
      </div>
    </div>
  );
}

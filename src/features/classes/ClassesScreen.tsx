import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { Plus, Trash2, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { SchoolClass } from '../../domain/pupils';
import { byCreation, living, newId } from '../../domain/record';
import { put, remove, restore, save } from '../../storage/changes';
import { db } from '../../storage/database';
import { loadRoster } from '../../storage/queries';
import { Button, IconButton } from '../../ui/Button';
import { Deleted } from '../../ui/Deleted';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Empty } from '../../ui/Notice';
import { classPath } from '../../ui/paths';
import { undoable } from '../../ui/toasts';
import { className } from '../../ui/wording';

function ClassRow({ schoolClass }: { schoolClass: SchoolClass }): ReactNode {
  const { id } = schoolClass;
  const pupils = useLiveQuery(async () => (await loadRoster(id)).pupils, [id], []);
  const name = className(schoolClass);
  return (
    <li>
      <div className="grow">
        <Link className="list-link" to={classPath(id)}>
          {name}
        </Link>
        <p className="hint">{t('classes:pupils', { count: pupils.length })}</p>
      </div>
      <IconButton
        icon={Trash2}
        label={t('common:deleteNamed', { name })}
        onClick={() => undoable(t('common:deleted', { name }), save([remove('classes', id)]))}
      />
    </li>
  );
}

function NewClassDialog({ onClose }: { onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  async function create(): Promise<void> {
    const id = newId();
    await save([put('classes', { id, name: name.trim() })]);
    navigate(classPath(id));
  }
  return (
    <Dialog title={t('classes:new')} action={{ label: t('classes:create'), run: create }} onClose={onClose}>
      <TextField
        label={t('classes:name')}
        placeholder={t('classes:nameExample')}
        value={name}
        onChange={setName}
      />
    </Dialog>
  );
}

export function ClassesScreen(): ReactNode {
  const [creating, setCreating] = useState(false);
  const stored = useLiveQuery(() => db.classes.toArray());
  if (!stored) return null;

  const classes = living(stored).sort(byCreation);
  const deleted = stored.filter((schoolClass) => schoolClass.deleted);
  const newClass = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t('classes:new')}
    </Button>
  );
  return (
    <div className="stack narrow">
      <div className="row spread">
        <h1>{t('classes:title')}</h1>
        {classes.length > 0 && newClass}
      </div>
      {classes.length === 0 ? (
        <Empty icon={Users} title={t('classes:empty.title')} text={t('classes:empty.text')}>
          {newClass}
        </Empty>
      ) : (
        <ul className="list">
          {classes.map((schoolClass) => (
            <ClassRow key={schoolClass.id} schoolClass={schoolClass} />
          ))}
        </ul>
      )}
      <Deleted
        title={t('classes:deleted', { count: deleted.length })}
        items={deleted}
        nameOf={className}
        onRestore={({ id }) => save([restore('classes', id)])}
      />
      {creating && <NewClassDialog onClose={() => setCreating(false)} />}
    </div>
  );
}

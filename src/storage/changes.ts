import { type Draft, newId, nextStamp, type StoredRecord } from '../domain/record';
import type { Decision, Ruling } from '../domain/scan';
import { atomically, db, type Records } from './database';

type Fields = Record<string, unknown>;
type Row = StoredRecord & Fields;

export interface Change {
  table: keyof Records;
  id: string;
  /** Whether the record is made if it does not exist. */
  creates: boolean;
  fields(current: never): object;
}

export type Undo = () => Promise<unknown>;

/** Stores a record, or brings one with its id up to date. */
export function put<Name extends keyof Records>(table: Name, draft: Draft<Records[Name]>): Change {
  const { id, created: _created, changed: _changed, ...fields } = draft as unknown as Row;
  return { table, id, creates: true, fields: () => ({ ...fields, deleted: false }) };
}

/** Give a function where the new value depends on the old, so that quick edits do not undo each other. */
export function update<Name extends keyof Records>(
  table: Name,
  id: string,
  fields: Partial<Records[Name]> | ((current: Records[Name]) => Partial<Records[Name]>),
): Change {
  return { table, id, creates: false, fields: typeof fields === 'function' ? fields : () => fields };
}

export function remove(table: keyof Records, id: string): Change {
  return update(table, id, { deleted: true });
}

export function restore(table: keyof Records, id: string): Change {
  return update(table, id, { deleted: false });
}

export function decide(testId: string, rulings: Ruling[], changes: Change[] = []): Promise<Undo> {
  const decisions: Draft<Decision>[] = rulings.map((ruling) => ({ id: newId(), testId, ruling }));
  return save([...decisions.map((decision) => put('decisions', decision)), ...changes]);
}

/** Applies all the changes or none, and stamps each field that changed. */
export function save(changes: Change[]): Promise<Undo> {
  return atomically(async () => {
    const clock = await db.device.get('clock');
    const device = clock?.device ?? newId().slice(0, 8);
    let latest = clock?.latest;
    const reversals: Change[] = [];

    for (const { table, id, creates, fields } of changes) {
      const rows = db.table<Row, string>(table);
      const current = await rows.get(id);
      if (!current && !creates) continue;
      const wanted = fields(current as never) as Fields;
      latest = nextStamp(latest, Date.now(), device);
      if (!current) {
        await rows.add({ ...wanted, id, created: latest, changed: {}, deleted: false });
        reversals.unshift(remove(table, id));
        continue;
      }
      const names = Object.keys(wanted).filter((name) => wanted[name] !== current[name]);
      const stamps = Object.fromEntries(names.map((name) => [name, latest as string]));
      await rows.put({ ...current, ...wanted, changed: { ...current.changed, ...stamps } });
      reversals.unshift(update(table, id, Object.fromEntries(names.map((name) => [name, current[name]]))));
    }

    if (latest) await db.device.put({ id: 'clock', device, latest });
    return () => save(reversals);
  });
}

import { canBeBubbled, freeNumbers, numberHistory, type Pupil, type RosterEntry } from '../domain/pupils';
import { living, newId } from '../domain/record';
import { put, save, type Undo, update } from './changes';
import { atomically, db } from './database';

/** Removed pupils too: their numbers may be on paper, so they are not given out again. */
function everyoneIn(classId: string): Promise<Pupil[]> {
  return db.pupils.where({ classId }).toArray();
}

/** Adds those who are not in the class yet, so that a longer list of the same class can be brought in again. */
export function addPupils(classId: string, entries: RosterEntry[]): Promise<{ added: number; undo: Undo }> {
  return atomically(async () => {
    const everyone = await everyoneIn(classId);
    const identify = ({ name, number }: RosterEntry): string => `${name.toLowerCase()}\n${number}`;
    const present = new Map<string, number>();
    for (const key of living(everyone).map(identify)) present.set(key, (present.get(key) ?? 0) + 1);
    const newcomers = entries.filter((entry) => {
      const namesakes = present.get(identify(entry)) ?? 0;
      present.set(identify(entry), namesakes - 1);
      return namesakes <= 0;
    });

    const free = freeNumbers([...everyone, ...newcomers]);
    const changes = newcomers.map(({ name, number }) => {
      const assignedNumber = canBeBubbled(number) ? undefined : free.next().value;
      return put('pupils', { id: newId(), classId, name, number, assignedNumber });
    });
    return { added: newcomers.length, undo: await save(changes) };
  });
}

export function renumberPupil(pupil: Pupil, number: string): Promise<Undo> {
  return atomically(async () => {
    const free = freeNumbers(await everyoneIn(pupil.classId));
    return save([
      update('pupils', pupil.id, (now) => ({
        number,
        formerNumbers: number === now.number ? now.formerNumbers : numberHistory(now),
        assignedNumber: now.assignedNumber ?? (canBeBubbled(number) ? undefined : free.next().value),
      })),
    ]);
  });
}

import { isWritten } from '../domain/questions/question';
import { byCreation, living, newId, type Stamp } from '../domain/record';
import { type PastSettings, withoutRepeats } from '../domain/written/settings-history';
import { put, save, type Undo } from './changes';
import { db } from './database';

/** The imported settings and those of the written questions on this device, oldest first. `before` leaves out later questions. */
export async function loadSettingsHistory(before?: Stamp): Promise<PastSettings[]> {
  const [tests, questions, imported] = await Promise.all([
    db.tests.toArray(),
    db.questions.toArray(),
    db.settingsHistory.toArray(),
  ]);
  const testIds = new Set(living(tests).map(({ id }) => id));
  const own = questions
    .filter(isWritten)
    .filter(
      ({ created, testId, format }) =>
        format.type === 'short-answer' && (!before || created < before) && testIds.has(testId),
    )
    .map((question) => ({ ...question, ...question.format }));
  const history = living([...imported, ...own])
    .sort(byCreation)
    // A file keeps no line breaks, and what was exported must be known again when it is imported.
    .map(({ text, methods }) => ({ text: text.trim().replace(/\s+/g, ' '), methods }));
  return withoutRepeats(history.filter(({ text }) => text !== ''));
}

/** Adds what is not known yet. */
export async function addSettingsHistory(rows: PastSettings[]): Promise<{ added: number; undo: Undo }> {
  const known = await loadSettingsHistory();
  const wanted = new Set(rows);
  const fresh = withoutRepeats([...rows, ...known]).filter((past) => wanted.has(past));
  const undo = await save(fresh.map((past) => put('settingsHistory', { id: newId(), ...past })));
  return { added: fresh.length, undo };
}

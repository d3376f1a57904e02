import type { Transcript } from '../domain/handwriting/transcript';
import type { TestData } from '../domain/marking/pages';
import { byCreation, living } from '../domain/record';
import type { Scan } from '../domain/scan';
import { loadAnswers } from './answer-cache';
import { db } from './database';

export async function loadRoster(classId: string | null): Promise<Pick<TestData, 'pupils' | 'leavers'>> {
  const everyone = classId ? (await db.pupils.where({ classId }).toArray()).sort(byCreation) : [];
  return { pupils: living(everyone), leavers: everyone.filter(({ deleted }) => deleted) };
}

/** A test without its scans, decisions and answers. Null if there is no such test. */
export async function loadPlan(
  testId: string,
): Promise<Omit<TestData, 'scans' | 'decisions' | 'answers'> | null> {
  const test = await db.tests.get(testId);
  if (!test) return null;
  // The pupils of a deleted class are still read, so that its tests keep their marks.
  const [roster, questions, printings] = await Promise.all([
    loadRoster(test.classId),
    db.questions.where({ testId }).toArray(),
    db.printings.where({ testId }).toArray(),
  ]);
  return {
    test,
    ...roster,
    questions: living(questions).sort((a, b) => a.position - b.position || byCreation(a, b)),
    printings: living(printings).sort(byCreation),
  };
}

/** Loads a test again and again. Scans and transcripts never change, so each is fetched once, however long the batch. */
export function testLoader(testId: string): () => Promise<TestData | null> {
  const known = new Map<string, Scan>();
  const transcripts = new Map<string, Transcript>();
  const tables = [
    db.tests,
    db.pupils,
    db.questions,
    db.printings,
    db.scans,
    db.decisions,
    db.answers,
    db.transcripts,
  ];
  return () =>
    db.transaction('r', tables, async () => {
      const plan = await loadPlan(testId);
      if (!plan || plan.test.deleted) return null;
      const scanIds = await db.scans.where({ testId }).primaryKeys();
      for (const scan of await db.scans.bulkGet(scanIds.filter((id) => !known.has(id)))) {
        if (scan) known.set(scan.id, scan);
      }
      const readIds = await db.transcripts.where({ testId }).primaryKeys();
      for (const row of await db.transcripts.bulkGet(readIds.filter((id) => !transcripts.has(id)))) {
        if (row) transcripts.set(row.id, row.transcript);
      }
      const decisions = await db.decisions.where({ testId }).toArray();
      const answers = await loadAnswers(testId);
      const writers = new Set(answers.flatMap(({ writer }) => ('pupilId' in writer ? writer.pupilId : [])));
      for (const { id } of [...plan.pupils, ...plan.leavers]) writers.delete(id);
      const outsiders = (await db.pupils.bulkGet([...writers])).filter((pupil) => pupil !== undefined);
      // Undoing the import of a template deletes its printing, though sheets may have been read with it.
      const shown = new Set([...known.values()].map(({ printingId }) => printingId));
      for (const { id } of plan.printings) shown.delete(id);
      const undone = (await db.printings.bulkGet([...shown])).filter((printing) => printing !== undefined);
      return {
        ...plan,
        outsiders,
        printings: [...plan.printings, ...undone],
        scans: living(scanIds.map((id) => known.get(id) as Scan)).sort(byCreation),
        decisions: living(decisions).sort(byCreation),
        answers,
        transcripts: new Map(transcripts),
      };
    });
}

export function countScans(testId: string): Promise<number> {
  return db.scans.where({ testId }).count();
}

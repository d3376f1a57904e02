import type { EssayAdvice, EssayMark, NearCopy } from '../domain/essays/advice';
import { type EssayReading, unreadEssay, withoutOverlaps } from '../domain/essays/reading';
import type { EssayTask } from '../domain/essays/task';
import type { Assignment } from '../domain/essays/workers';
import { openInWorker } from './advice-worker';
import { pool, type Reader, type ReadOptions, readTexts, warmUp } from './language-pool';

const essayReader = ({ prompt, source }: Assignment): Reader<EssayReading> => ({
  findingsKey: (language) => language.essayFindingsKey({ prompt, source }),
  read: (language, batch) => language.readEssays({ prompt, source }, batch),
  unread: (text) => unreadEssay(text, 'unread'),
  batchForModels: 1,
  batchForWords: 10,
});

export const warmUpEssays = (assignment: Assignment): Promise<void> => warmUp(essayReader(assignment));

/** One reading for each text, which depends on the assignment and that text alone. */
export function readEssays(
  assignment: Assignment,
  texts: string[],
  options?: ReadOptions<EssayReading>,
): Promise<EssayReading[]> {
  return readTexts(essayReader(assignment), texts, options);
}

/** The reading with the grammar pack's slips added, if that is installed. It is slow: call it for the essay on show. */
export async function proofread(
  { prompt, source }: Assignment,
  reading: EssayReading,
): Promise<EssayReading> {
  if (!reading.bands) return reading;
  const slips = await pool.run((language) => language.proofread({ prompt, source }, reading.text));
  return slips ? { ...reading, slips: withoutOverlaps([...slips, ...reading.slips]) } : reading;
}

export interface EssayAdviser {
  nearCopies: NearCopy[];
  advise(marks: EssayMark[]): Promise<EssayAdvice>;
  close(): void;
}

/** Takes one reading for each pupil, equal texts included. */
export async function openEssayAdviser(task: EssayTask, readings: EssayReading[]): Promise<EssayAdviser> {
  const { ask, close } = await openInWorker((api) => api.openEssays(task, readings));
  return {
    nearCopies: await ask((adviser) => adviser.nearCopies()),
    advise: (marks) => ask((adviser) => adviser.advise(marks)),
    close,
  };
}

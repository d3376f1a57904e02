import type { Findings } from '../written/suggestion';
import type { EssayAdvice, EssayMark, NearCopy } from './advice';
import type { EssayReading, Slip } from './reading';
import type { EssayTask } from './task';

/** A reading depends on these alone, so a change of scale or rubric needs no new one. */
export type Assignment = Pick<EssayTask, 'prompt' | 'source'>;

export interface ReadEssay {
  reading: EssayReading;
  found?: Findings;
}

export interface EssayApi {
  /** All that the model's findings depend on besides the essay. Null without the pack. */
  essayFindingsKey(assignment: Assignment): Promise<string | null>;
  /** `known` saves running the model. `found` is what it found where that was not given. */
  readEssays(assignment: Assignment, essays: { text: string; known?: Findings }[]): Promise<ReadEssay[]>;
  /** Null without the grammar pack. */
  proofread(assignment: Assignment, text: string): Promise<Slip[] | null>;
}

export interface EssayAdviserApi {
  nearCopies(): NearCopy[];
  advise(marks: EssayMark[]): EssayAdvice;
}

export interface EssayAdviceApi {
  openEssays(task: EssayTask, readings: EssayReading[]): EssayAdviserApi;
}

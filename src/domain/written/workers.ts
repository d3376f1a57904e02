import type { Judgement } from '../quantities/judge';
import type { KeyRefusal } from '../quantities/key';
import type { Notation } from '../quantities/notation';
import type { Quantity } from '../quantities/quantity';
import type { Tolerance } from '../quantities/tolerance';
import type { Advice, BestMethods, Findings, GivenMark, Reading, Suggestion } from './suggestion';
import type { Task } from './task';

/** A text to find quantities in. With a key, it is also judged as the answer to a quantity question. */
export interface QuantityText {
  text: string;
  notation: Notation;
  key?: { text: string; tolerance: Tolerance };
}

export interface FoundQuantities {
  quantities: (Quantity & { siValue: number })[];
  judgement?: Judgement | KeyRefusal;
}

export interface LanguageApi {
  quantities(texts: QuantityText[], byRulesAlone: boolean): Promise<FoundQuantities[]>;
  /** All that the models' findings depend on besides the answer. Null without the pack. */
  findingsKey(task: Task): Promise<string | null>;
  /** `known` saves running the models. `found` is what they found where it was not given. */
  read(task: Task, answers: { text: string; known?: Findings }[]): Promise<ReadAnswer[]>;
}

export interface ReadAnswer {
  reading: Reading;
  found?: Findings;
}

/** Suggests marks for the answers to one question. Marks are given oldest first. */
export interface AdviserApi {
  /** Like answers. Every reading is in exactly one group. */
  groups(): number[][];
  advise(marks: GivenMark[]): Advice;
  tryAnswer(reading: Reading, marks: GivenMark[]): Suggestion;
  bestMethods(marks: GivenMark[]): BestMethods;
}

export interface AdviceApi {
  open(task: Task, readings: Reading[]): AdviserApi;
}

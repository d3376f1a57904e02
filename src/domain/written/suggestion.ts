import type { QuantityEvidence } from '../quantities/reasons';
import type { Methods } from './methods';

/** Offsets in an answer's text, in UTF-16 units, `end` exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** `text` stands for the span. */
export interface Rewrite extends Span {
  text: string;
}

/** Why an answer is not taken at face value. */
export type Flag =
  | 'blank'
  | 'no-attempt'
  | 'copied-question'
  | 'keyword-heap'
  | 'gibberish'
  | 'other-language'
  | 'plea'
  | 'too-long'
  | 'unread';

/** A key idea or keyword, and where the answer has it. An idea put in other words may be found with no span. */
export interface Match {
  text: string;
  found: boolean;
  spans: Span[];
}

/** What the teacher is shown as the reason for a suggestion. */
export interface Evidence {
  flag?: Flag;
  /** In the order of the question's key ideas. */
  ideas?: Match[];
  keywords?: Match[];
  /** The answer seems to say the opposite of the model answer. */
  contradicts?: boolean;
  quantities?: QuantityEvidence;
  /** Only where the teacher gave spelling and grammar a weight. */
  errors?: (Span & { message: string })[];
}

/** What one signal, or all of them, made of one answer. */
export interface Findings {
  features: Record<string, number>;
  vectors?: Record<string, Float32Array>;
  evidence?: Evidence;
  /** In order: the parts of the answer that the other signals are to read in other words. */
  rewrites?: Rewrite[];
}

export type AllFindings = Required<Omit<Findings, 'rewrites'>>;

export interface Reading extends AllFindings {
  text: string;
  /** The answer as it was judged, if that is not its text. Answers are alike by this. */
  restated?: string;
}

/** Keeps what the models found, which is slow to find again. Keys change with the question and the pack. */
export interface FindingsMemory {
  recall(keys: string[]): Promise<(Findings | undefined)[]>;
  keep(entries: { key: string; findings: Findings }[]): Promise<void>;
}

/** A mark that the teacher gave. `answer` is an index into the readings, here and below. */
export interface GivenMark {
  answer: number;
  points: number;
}

export interface Suggestion {
  /** Continuous, from 0 to the question's points. */
  score: number;
  mark: number;
  sure: boolean;
  /** The most alike of the answers that the teacher marked, if any is alike. */
  nearest?: GivenMark;
}

export interface Advice {
  /** One for each reading. */
  suggestions: Suggestion[];
  /** The answers with no given mark. The first is the one whose mark teaches most. */
  askOrder: number[];
}

/** The by-hand settings that agree best with the teacher's marks. Agreements are shares of those marks. */
export interface BestMethods {
  methods: Methods;
  agreement: number;
  /** That of the learned suggestions, each made before its own mark was known. */
  learnedAgreement: number;
}

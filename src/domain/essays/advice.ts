import type { Span } from '../written/suggestion';
import type { EssayFlag } from './reading';

/** A mark that the teacher gave, never one that was only accepted. `essay` is an index into the readings. */
export interface EssayMark {
  essay: number;
  points: number;
  /** By the rubric's ids. Any may be missing. */
  traits?: Record<string, number>;
}

/** Why a suggestion needs a look. */
export type Doubt =
  | 'flagged'
  | 'near-copy'
  /** The teacher has not yet given the marks that were asked for. */
  | 'few-marks'
  /** It strays from the subject of the marked essays, or is far above or below them all. */
  | 'unusual'
  /** The teacher's marks and the scorer's agree too little. */
  | 'disagreement'
  /** It lies close to the line between two marks. */
  | 'between-marks';

export interface EssaySuggestion {
  /** Continuous, on the task's scale. For a marked essay it has learned from that mark too. */
  score: number;
  mark: number;
  /** By the rubric's ids, on the traits' scale. */
  traits: Record<string, number>;
  sure: boolean;
  /** Set unless it is sure. */
  doubt?: Doubt;
  flag?: EssayFlag;
}

export interface EssayAdvice {
  /** One for each reading. Null for an essay that is too long or unread, which only the teacher can mark. */
  suggestions: (EssaySuggestion | null)[];
  /** Every essay with a suggestion or a mark, the best first, by the teacher's mark where there is one. */
  ranking: number[];
  /** The unmarked essays to mark first, in order. Empty once enough are marked. */
  toMark: number[];
  /** How many more marks are needed before anything can be sure. */
  marksNeeded: number;
  /** A sure mark is expected within this many points of the teacher's: at least a step, and at most one band of six. */
  margin: number;
}

/** Two essays that share much of their wording, the prompt and the source aside. */
export interface NearCopy {
  essays: [number, number];
  /** Of the shorter essay's words. */
  share: number;
  /** The shared passages in each. */
  passages: [Span[], Span[]];
}

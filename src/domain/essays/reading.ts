import type { Span } from '../written/suggestion';
import type { Measure, Trait } from './task';

/** Why an essay is not taken at face value. It is then never sure, and never suggested a good mark. */
export type EssayFlag =
  | 'blank'
  | 'too-long'
  | 'unread'
  | 'too-short'
  | 'other-language'
  | 'gibberish'
  | 'copied-prompt'
  | 'repeated'
  | 'padding'
  | 'shuffled-words'
  | 'shuffled-sentences'
  | 'plea'
  | 'off-topic';

/** Continuous, from about 1 to about 6. */
export type Bands = Record<Measure, number>;

export interface Slip extends Span {
  kind: 'spelling' | 'grammar';
  /** The grammar pack's explanation, in English. */
  message?: string;
  /** What was probably meant. */
  meant?: string;
}

/** Something seen in the text. Its sentence is `justifications:KIND` in the locale files, filled with `values`. */
export interface Observation {
  kind: string;
  section: 'strengths' | 'improvements' | 'relevance';
  trait?: Trait;
  /** What to highlight, in order. Empty where it is about the essay as a whole. */
  spans: Span[];
  values: Record<string, string | number>;
  /** From 0 to 1: how much it is worth saying. */
  weight: number;
}

/** A bag of hashed terms, of unit length. `places` ascend. */
export interface Terms {
  places: Uint16Array;
  values: Float32Array;
}

/** What a text is about. */
export interface Topic {
  stems: Terms;
  /** The share of its words that name the prompt's subject. */
  onPrompt: number;
}

/** What the adviser learns from. No screen needs it. */
export interface Profile {
  measures: Float32Array;
  terms: Terms;
  /** The model's summary of the essay. Absent without the pack. */
  pooled?: Float32Array;
  topic: Topic;
  /** Of each third of a long essay. */
  partTopics: Topic[];
  /** The prompt names a subject, and leaves the pupil no choice of another. */
  hasSetSubject: boolean;
}

/** All that is found in one essay, from the task and its own text alone. */
export interface EssayReading {
  text: string;
  words: number;
  sentences: Span[];
  /** Whether an essay is off the topic also depends on the class: show the suggestion's flag. */
  flag?: EssayFlag;
  /** The passages that raised the flag, where it has any. */
  flagged: Span[];
  /** Absent from an essay that is blank, too long or unread. Without the pack they come from plain measures. */
  bands?: Bands;
  profile?: Profile;
  /** In order, never overlapping. From the built-in word list, to which `proofread` adds the grammar pack's. */
  slips: Slip[];
  observations: Observation[];
}

/** In order. Of two slips in one place, the one that is listed first stays. */
export function withoutOverlaps(slips: Slip[]): Slip[] {
  const kept: Slip[] = [];
  for (const slip of slips.toSorted((a, b) => a.start - b.start))
    if (slip.start >= (kept.at(-1)?.end ?? 0)) kept.push(slip);
  return kept;
}

export function unreadEssay(text: string, flag: EssayFlag): EssayReading {
  return { text, words: 0, sentences: [], flag, flagged: [], slips: [], observations: [] };
}

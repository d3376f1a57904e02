/** What the model is told for one comment, and what its reply is held to. */
export interface Brief {
  /** The mark, or what was found in an essay. Each kind has its own wording. */
  kind: string;
  prompt: string;
  /** Quotations come from here. */
  pupil: string;
  /** The model answer or the essay's prompt. */
  teacher: string;
  /** Set where the comment must end with a stretch of `teacher`. */
  endsWith?: 'answer' | 'question';
  /** Words that keep their capital letter. */
  names?: string[];
  /** What a quotation has to begin with. */
  opening?: RegExp;
  /** The stems that the pupil lacks. What they are told to add must have one. */
  lacks?: string[];
}

/** No text is long in words and short of this, but a row of signs can be. */
const MOST_CHARACTERS = 600;

/** As the model is shown it. */
export const clipped = (text: string): string => plainly(text).slice(0, MOST_CHARACTERS);

/** On one line and with no double quotes, which in a reply mark the pupil's words. */
export function plainly(text: string): string {
  return text
    .replace(/["“”‘’]/g, "'")
    .replace(/[\s\uFFFC]+/g, ' ')
    .trim();
}

import type { Observation } from '../essays/reading';
import type { Trait } from '../essays/task';
import type { Span } from './suggestion';

export type Section = Observation['section'];
export const SECTIONS: Section[] = ['strengths', 'improvements', 'relevance'];

/** Words of the essay, and where they stood. The words find their place again once the text is corrected. */
export interface Passage {
  start: number;
  text: string;
}

/** A sentence for the pupil. */
export interface EssayComment {
  /** Unique in its essay. An edit keeps it. */
  id: string;
  section: Section;
  text: string;
  trait?: Trait;
  passages: Passage[];
}

/** By id: a comment that is added or takes the place of a built one, or null for one that is dropped. */
export type CommentEdits = Record<string, EssayComment | null>;

/** The same under any mark, so that an edit stays with its comment. `place` counts those of its kind. */
export const builtId = (section: Section, kind: string, place: number): string =>
  `${section} ${kind} ${place}`;

export const kindOf = ({ id }: EssayComment): string => id.split(' ')[1];

export function passagesAt(essay: string, spans: Span[]): Passage[] {
  return spans.map(({ start, end }) => ({ start, text: essay.slice(start, end) }));
}

/** Where the essay now has each passage. One that it no longer has is left out. */
export function spansOf(passages: Passage[], essay: string): Span[] {
  return passages.flatMap(({ start: earlier, text }) => {
    const start = essay.startsWith(text, earlier) ? earlier : essay.indexOf(text);
    return start < 0 ? [] : { start, end: start + text.length };
  });
}

/** Section by section. What the teacher worded stays, though the built comment that it replaced is gone. */
export function keptComments(built: EssayComment[], edits: CommentEdits = {}): EssayComment[] {
  const all = { ...Object.fromEntries(built.map((comment) => [comment.id, comment])), ...edits };
  const kept = Object.values(all).filter((comment) => comment !== null);
  return SECTIONS.flatMap((wanted) => kept.filter(({ section }) => section === wanted));
}

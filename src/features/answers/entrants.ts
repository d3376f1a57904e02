import { naturalOrder, type Paper, writerOf } from '../../domain/marking/papers';
import type { Writer } from '../../domain/written/answer';
import { writerKey } from '../../domain/written/writers';

/** Someone whose answers can be typed. */
export interface Entrant {
  key: string;
  name: string;
  number: string;
  writer: Writer;
  /** None while nothing of theirs is stored. */
  paper?: Paper;
}

/** The class in its order, and then everyone else. `kept` stay listed though they have no answer. */
export function entrantsOf(papers: Paper[], kept: Entrant[]): Entrant[] {
  const all = new Map<string, Entrant>();
  for (const paper of papers) {
    const writer = writerOf(paper);
    const { name, number } = paper;
    if (writer) all.set(writerKey(writer), { key: writerKey(writer), name, number, writer, paper });
  }
  for (const entrant of kept)
    if (!all.has(entrant.key)) all.set(entrant.key, { ...entrant, paper: undefined });
  const listed = [...all.values()].filter(({ paper }) => paper?.pupil);
  const others = [...all.values()].filter(({ paper }) => !paper?.pupil);
  return [...listed, ...others.sort((a, b) => naturalOrder(a.number || a.name, b.number || b.name))];
}

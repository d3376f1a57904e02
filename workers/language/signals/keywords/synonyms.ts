import { stemOf, type Word } from '../../text/words';

/** The stems that may stand for a word. */
export type Thesaurus = (word: Word) => string[];

/** Reads a list with one set of synonyms a line, its words parted by spaces. */
export function readThesaurus(list: string): Thesaurus {
  const byStem = new Map<string, string[]>();
  for (const line of list.split('\n')) {
    const stems = line.split(' ').map(stemOf);
    for (const stem of stems) byStem.set(stem, [...(byStem.get(stem) ?? []), ...stems]);
  }
  return (word) => byStem.get(word.stem) ?? [];
}

import type { Span } from '../../../src/domain/written/suggestion';
import type { Word } from './words';

export interface Sentence extends Span {
  words: Word[];
}

const SENTENCE_END = /[!?\n。！？।؟]|\.(?!\S)|\.["'”’)]/;

/** Cuts `words` wherever the text between two of them matches `gap`. */
export function splitAtGaps(text: string, words: Word[], gap: RegExp): Word[][] {
  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (index === 0 || gap.test(text.slice(words[index - 1].end, word.start))) runs.push([word]);
    else runs[runs.length - 1].push(word);
  }
  return runs;
}

/** Unlike Intl.Segmenter, this needs no capital after a full stop, which pupils often leave out. */
export function sentencesOf(text: string, words: Word[]): Sentence[] {
  return splitAtGaps(text, words, SENTENCE_END).map((run) => {
    const { end } = run[run.length - 1];
    return { words: run, start: run[0].start, end: SENTENCE_END.test(text.charAt(end)) ? end + 1 : end };
  });
}

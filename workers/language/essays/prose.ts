import { type Sentence, sentencesOf } from '../text/sentences';
import { type Word, wordsOf } from '../text/words';

/** An essay cut into its parts. */
export interface Prose {
  /** As long as the pupil's text, with lines that were only wrapped joined again. */
  text: string;
  words: Word[];
  sentences: Sentence[];
  paragraphs: Sentence[][];
}

const WRAPPED_LINE = /(?<=[\p{L},] ?)\r?\n(?= ?\p{Ll})/gu;
const ABBREVIATION = /\b(?:(?:mrs?|ms|dr|st|prof|vs|etc|par|pg|jr)\.|[a-z](?:\.[a-z])+\b\.?)|\.{2,}/gi;

export function proseOf(written: string): Prose {
  const text = written.replace(WRAPPED_LINE, (lineBreak) => ' '.repeat(lineBreak.length));
  const words = wordsOf(text);
  const sentences = sentencesOf(
    text.replace(ABBREVIATION, (dotted) => dotted.replaceAll('.', ' ')),
    words,
  );
  const paragraphs: Sentence[][] = [];
  for (const [at, sentence] of sentences.entries()) {
    if (at === 0 || text.slice(sentences[at - 1].end - 1, sentence.start).includes('\n')) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  }
  return { text, words, sentences, paragraphs };
}

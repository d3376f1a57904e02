import { isEnglishWord } from '../../text/vocabulary';
import { wordsOf } from '../../text/words';
import type { Checker, WritingError } from './checker';

const MATTERS_OF_TASTE = new Set([
  'Style',
  'Enhancement',
  'Readability',
  'Formatting',
  'Regionalism',
  'Redundancy',
]);

/** The errors that a teacher would count. `known` has the stems of the task's own words. */
export async function errorsIn(text: string, check: Checker, known: Set<string>): Promise<WritingError[]> {
  const isSpeltRight = ({ start, end }: WritingError) =>
    wordsOf(text.slice(start, end)).every((word) => known.has(word.stem) || isEnglishWord(word.text));
  return (await check(text))
    .filter(
      (error) => !MATTERS_OF_TASTE.has(error.kind) && !(error.rule === 'SpellCheck' && isSpeltRight(error)),
    )
    .map(({ start, end, message }) => ({ start, end, message }))
    .sort((a, b) => a.start - b.start);
}

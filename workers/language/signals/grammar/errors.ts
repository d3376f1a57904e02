import { wordsOf } from '../../text/words';
import { type Checker, type Objection, SPELLING_RULE, type WritingError } from './checker';

const MATTERS_OF_TASTE = new Set([
  'Style',
  'Enhancement',
  'Readability',
  'Formatting',
  'Regionalism',
  'Redundancy',
]);
/** On the validation halves of REALEC and CWEB, these were mostly false alarms. */
const UNRELIABLE_RULES = new Set([
  'CompoundNouns',
  'DiscourseMarkers',
  'DisjointPrefixes',
  'MassNouns',
  'MissingPreposition',
  'MissingTo',
  'OrthographicConsistency',
  'UpdatePlaceNames',
]);
const ABOUT_ONE_WORD = new Set([SPELLING_RULE, 'SplitWords']);
/** About 1,000 words, past which an answer is flagged anyway. */
export const MOST_CHARACTERS = 6000;

/** A word of the task, a formula, or a name: one with a capital that does not begin its sentence. */
function isBeyondTheDictionary(text: string, { start, end }: Objection, known: Set<string>): boolean {
  const written = text.slice(start, end);
  const beginsSentence = /(^|[.!?\n])\W*$/.test(text.slice(Math.max(0, start - 4), start));
  return (
    /.\p{Lu}|\d/u.test(written) ||
    (/^\p{Lu}/u.test(written) && !beginsSentence) ||
    wordsOf(written).every((word) => known.has(word.text))
  );
}

/** The teacher's own words, which are never misspelt. */
export const knownWords = (texts: string[]): Set<string> =>
  new Set(texts.flatMap(wordsOf).flatMap(({ text }) => [text, `${text}s`]));

/** The errors that a teacher would count, one for each place. */
export async function errorsIn(answer: string, check: Checker, known: Set<string>): Promise<WritingError[]> {
  const text = answer.slice(0, MOST_CHARACTERS);
  const counted = (await check(text))
    .filter(({ kind, rule }) => !MATTERS_OF_TASTE.has(kind) && !UNRELIABLE_RULES.has(rule))
    .filter((error) => !(ABOUT_ONE_WORD.has(error.rule) && isBeyondTheDictionary(text, error, known)))
    .sort((a, b) => a.start - b.start);
  const errors: WritingError[] = [];
  for (const { start, end, message } of counted) {
    if (start >= (errors.at(-1)?.end ?? 0))
      errors.push({ start, end, message: message.replaceAll('`', '"') });
  }
  return errors;
}

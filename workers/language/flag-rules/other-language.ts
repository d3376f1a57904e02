import { share } from '../text/counts';
import { ENGLISH, LANGUAGES, languageOf, votesFor } from '../text/languages';
import { taskTexts, taskWords } from '../text/task-words';
import { isEnglishWord } from '../text/vocabulary';
import { stemsOf, type Word, wordsOf } from '../text/words';
import { isProse, type Rule } from './rule';

const SCRIPTS = [
  ...'Latin Cyrillic Arabic Hebrew Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Khmer Myanmar Ethiopic Georgian Armenian Hangul Tibetan'
    .split(' ')
    .map((name) => new RegExp(`\\p{sc=${name}}`, 'u')),
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  // Fewer are symbols in a formula.
  /\p{sc=Greek}{3}/u,
];
const ASKS_FOR_A_LANGUAGE =
  /\btranslat|\b(in|into) (french|spanish|german|portuguese|italian|latin|arabic|hindi|chinese|(ki)?swahili|english|your (own|home) language)\b/i;

/** The fewer of its little words another language leads by, the more of the words must be unknown to English. */
const FOREIGN_SHARE_BY_LEAD = [0.6, 0.5, 0.35];

export const otherLanguage: Rule = (task) => {
  const texts = taskTexts(task);
  const ownScripts = SCRIPTS.filter((script) => texts.some((text) => script.test(text)));
  if (ownScripts.length === 0) return () => false;
  if (task.modelAnswers.length === 0 && ASKS_FOR_A_LANGUAGE.test(task.text)) return () => false;
  const otherScripts = SCRIPTS.filter((script) => !ownScripts.includes(script));
  const own = texts.map(wordsOf);
  const known = new Set(stemsOf(own.flat()));
  const ownLanguages = new Set([
    languageOf(own.flat()),
    ...own.filter((words) => words.length >= 5).map(languageOf),
  ]);
  const otherLanguages = LANGUAGES.filter((language) => !ownLanguages.has(language));
  const onlyEnglish = ownLanguages.size === 1 && ownLanguages.has(ENGLISH);
  const { read } = taskWords(task);
  const isForeignScript = (word: Word) => otherScripts.some((script) => script.test(word.text));

  return ({ text, words }) => {
    const prose = words.filter((word) => isProse(word) || isForeignScript(word));
    // A teacher who writes in another script still expects "DNA" and "kg".
    if (
      share(prose, (word) => isForeignScript(word) && (prose.length >= 3 || /[^a-z]/.test(word.text))) >= 0.5
    )
      return true;
    if (prose.length < 3) return false;
    const ownVotes = Math.max(...[...ownLanguages].map((language) => votesFor(language, prose)));
    const otherVotes = Math.max(...otherLanguages.map((language) => votesFor(language, prose)));
    if (!onlyEnglish)
      return otherVotes >= 2 * ownVotes + 2 && share(prose, (word) => known.has(word.stem)) < 0.5;
    if (otherVotes < Math.max(1, ownVotes) || share(words, isProse) < 0.6) return false;
    const foreign = share(
      read(text).filter(isProse),
      (word) => !known.has(word.stem) && !isEnglishWord(word.text),
    );
    return foreign >= (FOREIGN_SHARE_BY_LEAD[otherVotes - ownVotes] ?? 0.25);
  };
};

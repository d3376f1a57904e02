import { share } from '../text/counts';
import { ENGLISH, languageOf } from '../text/languages';
import { taskTexts, taskWords } from '../text/task-words';
import { isEnglishWord, strangeness } from '../text/vocabulary';
import { stemsOf, type Word, wordsOf } from '../text/words';
import type { Rule } from './rule';

const KEYBOARD_RUN =
  /qwer|asdf|sdfg|dfgh|fghj|ghjk|hjkl|zxcv|xcvb|cvbn|vbnm|uiop|tyui|fdsa|lkjh|abcdef|^(asd|jkl|qwe|zxc|sdf)$/;
const STUTTER = /(\p{L})\1{3}|^(\p{L}{2,4})\2{2,}/u;
const FILLER = /^((blah?)+|lorem|ipsum|yada)$/;
/** A strand of DNA or a Roman numeral, but not one letter held down. */
const CODE = /^(?!(.)\1{3,}$)([acgtu]+|[ivxlcdm]{1,8})$/;
/** As in "NaCl", "DHCP" and "AaBb". */
const ABBREVIATION = /^(?=.{2,8}$).+\p{Lu}/u;
const LONGEST_WORD = 45;

export const gibberish: Rule = (task) => {
  const own = taskTexts(task).flatMap(wordsOf);
  const known = new Set(stemsOf(own));
  const isEnglish = languageOf(own) === ENGLISH;
  const isUnknown = ({ text, stem }: Word) =>
    /^[a-z]{3,}$/.test(text) && !known.has(stem) && !isEnglishWord(text);

  const { read } = taskWords(task);

  return ({ text }) => {
    const words = read(text);
    const isCapitalised = (word: Word) => /\p{Lu}/u.test(text[word.start]);
    const isAlone = words.length === 1;

    function isMashed(word: Word): boolean {
      const letters = word.text;
      if (FILLER.test(letters)) return !known.has(word.stem);
      if (!isUnknown(word) || CODE.test(letters)) return false;
      if (KEYBOARD_RUN.test(letters) || letters.length > LONGEST_WORD) return true;
      if (ABBREVIATION.test(text.slice(word.start, word.end))) return false;
      if (STUTTER.test(letters)) return true;
      if (!/[aeiouy]/.test(letters)) return letters.length >= (isAlone ? 6 : 4);
      const mayBeName = words.length <= 3 && isCapitalised(word);
      if (!isEnglish || mayBeName) return /[^aeiouy]{6}/.test(letters);
      return isAlone ? letters.length >= 7 && strangeness(letters) >= 0.7 : strangeness(letters) >= 0.4;
    }

    const isMadeUp = (word: Word) => isUnknown(word) && !isCapitalised(word);
    return (
      share(words, isMashed, (word) => word.text.length) >= 0.6 ||
      (isEnglish && own.length > 0 && words.length >= 4 && share(words, isMadeUp) >= 0.75)
    );
  };
};

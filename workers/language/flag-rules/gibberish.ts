import { share } from '../text/counts';
import { ENGLISH, languageOf } from '../text/languages';
import { taskTexts } from '../text/task-words';
import { isEnglishWord, strangeness } from '../text/vocabulary';
import { stemsOf, type Word, wordsOf } from '../text/words';
import type { Rule } from './rule';

const KEYBOARD_RUN =
  /qwer|asdf|sdfg|dfgh|fghj|ghjk|hjkl|zxcv|xcvb|cvbn|vbnm|uiop|tyui|fdsa|lkjh|^(asd|jkl|qwe|zxc|sdf)$/;
const STUTTER = /(\p{L})\1{3}|^(\p{L}{2,4})\2{2,}/u;
const FILLER = /^(blah?|bla(h?bla)+h?|lorem|ipsum|yada)$/;
const LONGEST_WORD = 45;

export const gibberish: Rule = (task) => {
  const own = taskTexts(task).flatMap(wordsOf);
  const known = new Set(stemsOf(own));
  const isEnglish = languageOf(own) === ENGLISH;

  return ({ text, words }) => {
    const isUnknown = (word: Word) =>
      /^[a-z]{3,}$/.test(word.text) && !known.has(word.stem) && !isEnglishWord(word.text);
    function isMashed(word: Word): boolean {
      if (FILLER.test(word.text) && !known.has(word.stem)) return true;
      // A strand of DNA, a Roman numeral and a genotype are all strange to English.
      if (!isUnknown(word) || (/^([acgtu]+|[ivxlcdm]{1,8})$/.test(word.text) && new Set(word.text).size > 1))
        return false;
      const written = text.slice(word.start, word.end);
      if (/.\p{Lu}/u.test(written) && written.length <= 8 && !KEYBOARD_RUN.test(word.text)) return false;
      if (KEYBOARD_RUN.test(word.text) || STUTTER.test(word.text) || word.text.length > LONGEST_WORD)
        return true;
      if (!/[aeiouy]/.test(word.text)) return word.text.length >= (words.length > 1 ? 4 : 6);
      const mayBeName = words.length <= 3 && /^\p{Lu}/u.test(written);
      if (!isEnglish || mayBeName) return /[^aeiouy]{6}/.test(word.text);
      return words.length > 1
        ? strangeness(word.text) >= 0.5
        : word.text.length >= 7 && strangeness(word.text) >= 0.7;
    }
    if (share(words, isMashed, (word) => word.text.length) >= 0.6) return true;
    const isUnknownAndNoName = (word: Word) => isUnknown(word) && !/\p{Lu}/u.test(text[word.start]);
    return isEnglish && own.length > 0 && words.length >= 4 && share(words, isUnknownAndNoName) >= 0.75;
  };
};

import { eng } from 'stopword';

/** On the library's list, but a mark can turn on them. */
const MEANINGFUL = new Set('after before between more most never out over same under up'.split(' '));
const UNLISTED =
  'will shall may its so when why whom whose does doing done having she hers us me mine theirs itself themselves im ive thats theyre theres just gets getting goes go going makes made making therefore thus hence cause cuz until';

const STOP_WORDS = new Set([...eng.filter((word) => !MEANINGFUL.has(word)), ...UNLISTED.split(' ')]);

/** Takes a word's folded text. A negation is never a stop word. */
export const isStopWord = (text: string): boolean => STOP_WORDS.has(text);

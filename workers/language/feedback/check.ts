// What the model wrote is shown only if it is made of three things: quotations from the pupil, one unbroken
// stretch of the teacher's text, and words that it was taught for this kind of comment.
import type { Written } from '../../../src/domain/written/generated';
import type { Span } from '../../../src/domain/written/suggestion';
import { plainText } from '../flag-rules/rule';
import { share } from '../text/counts';
import { negatedWords } from '../text/negation';
import { isEnglishWord } from '../text/vocabulary';
import { contentWords, isStopWord, stemsOf, type Word, wordsOf } from '../text/words';
import { type Brief, plainly } from './brief';

/** For each kind of comment, the words that the model may use of its own. */
export type OwnWords = Record<string, string[]>;

/** Stands for a quotation, and keeps the words on either side of it apart. */
const QUOTED = '\uFFFC';
const QUOTATION = /"([^"]*)"/g;
export const DANGLING = /^(a|an|the|and|or|but|because|of|if|than|your|their|my|its)$/;
/** The share of a quotation's words that the teacher's text must have, for the two to say the same. */
const AGREEING = 0.6;
const BREAK = /[.,;:!?()\n]/;
const SENTENCE_BREAK = /[.?!]'? /;
const NO_CLAUSE = /^(to|so|because|by|on|yes|no)\b(?! one)/i;

interface Stretch {
  /** The index of its first word in each text. */
  at: number;
  from: number;
  length: number;
}

/** The longest run of words that both have. Of equally long ones, the last in `words` and the first in `source`. */
function longestShared(words: Word[], source: Word[]): Stretch {
  let best: Stretch = { at: 0, from: 0, length: 0 };
  for (const at of words.keys())
    for (const from of source.keys()) {
      let length = 0;
      while (words[at + length] && words[at + length].text === source[from + length]?.text) length++;
      if (length > best.length || (length === best.length && at > best.at)) best = { at, from, length };
    }
  return best;
}

/** With the signs that cling to its first and last words, as in "$5" and "10%". */
function spanOf(text: string, words: Word[]): Span {
  const [{ start }, { end }] = [words[0], words[words.length - 1]];
  const before = /[$£€¥<>≤≥≈±~#]*$/.exec(text.slice(Math.max(0, start - 3), start))?.[0] ?? '';
  const after = /^[%°+#]*/.exec(text.slice(end, end + 3))?.[0] ?? '';
  const unclosed = /\([^)]*$/.test(text.slice(start, end)) && text[end + after.length] === ')';
  return { start: start - before.length, end: end + after.length + Number(unclosed) };
}

/** A stretch of `text` in its own characters. Null if, cut there, it would break off or say something else. */
function excerpt(text: string, words: Word[], from: number, length: number): string | null {
  const taken = words.slice(from, from + length);
  const [last, next] = [taken[length - 1], words[from + length]];
  const runsOn = next && !BREAK.test(text.slice(last.end, next.start));
  if (negatedWords(text, words).has(taken[0]) || (runsOn && DANGLING.test(last.text))) return null;
  const { start, end } = spanOf(text, taken);
  const cut = text.slice(start, end);
  return cut.split('(').length === cut.split(')').length ? cut : null;
}

function quotationFrom({ pupil, opening }: Brief, quoted: string): string | null {
  const [words, source] = [wordsOf(quoted), wordsOf(pupil)];
  if (opening && !opening.test(plainText(words))) return null;
  const { from, length } = longestShared(words, source);
  const found = length > 0 && length === words.length ? excerpt(pupil, source, from, length) : null;
  return found === null || /["“”\n]/.test(found) ? null : found;
}

/** The teacher's text is cut only between phrases, so that "carbon dioxide" never becomes "carbon". */
function statementFrom(
  { teacher, endsWith }: Brief,
  source: Word[],
  { from, length }: Stretch,
): string | null {
  const isEdge = (index: number): boolean => {
    const [before, after] = [source[index - 1], source[index]];
    if (!before || !after) return true;
    const gap = teacher.slice(before.end, after.start);
    if (endsWith === 'question') return index === from || SENTENCE_BREAK.test(gap);
    if (BREAK.test(gap)) return gap.includes(' ');
    return gap === ' ' && (isStopWord(after.text) || (index === from && isStopWord(before.text)));
  };
  return isEdge(from) && isEdge(from + length) ? excerpt(teacher, source, from, length) : null;
}

/** Without the capital that only began the teacher's sentence. */
function midSentence(text: string, names: string[] = []): string {
  const [, first = '', second = ''] = /^([A-Z][a-z]*)\b[\s,]*(\S*)/.exec(text) ?? [];
  const word = first.toLowerCase();
  const isPlain =
    first.length === 1
      ? first === 'A' && /^[a-z]/.test(second) && !isStopWord(second)
      : isStopWord(word) || (isEnglishWord(word) && !names.includes(first) && /^[a-z]/.test(second));
  return isPlain ? word + text.slice(word.length) : text;
}

/** The model's lead-in, where it does not fit the grammar of the statement, gives way to one that fits any. */
function leadingTo(statement: string, lead: string): string {
  const fitting = NO_CLAUSE.test(statement)
    ? lead.replace(/In fact, $/, 'The answer is ').replace(/Add that $/, 'Be more exact: ')
    : lead;
  return statement.split(' ').length > 4 ? fitting.replace(/(?<=The answer is) $/, ': ') : fitting;
}

const meaningOf = (text: string): string[] => stemsOf(contentWords(wordsOf(text)));

/** Whether what is stated has nearly all that is quoted, in the same order, and so corrects nothing. */
function agree(quoted: string[], stated: string[]): boolean {
  const places = quoted.map((stem) => stated.indexOf(stem)).filter((place) => place >= 0);
  const isInOrder = places.every((place, at) => at === 0 || place > places[at - 1]);
  return (
    quoted.length > 1 &&
    isInOrder &&
    places.length >= AGREEING * quoted.length &&
    !differsByOne(quoted, stated)
  );
}

/** One word has been swapped for another, as "lower pressure" for "higher pressure". */
function differsByOne(quoted: string[], stated: string[]): boolean {
  const swaps = (at: number, side: number): boolean => {
    const neighbour = stated.indexOf(quoted[at + side]);
    return neighbour >= 0 && neighbour - side in stated && !quoted.includes(stated[neighbour - side]);
  };
  return quoted.some((stem, at) => !stated.includes(stem) && (swaps(at, 1) || swaps(at, -1)));
}

const repeatsItself = (words: Word[]): boolean => {
  const runs = words.slice(2).map((word, at) => `${words[at].text} ${words[at + 1].text} ${word.text}`);
  return new Set(runs).size < runs.length;
};

/** Tells whether a reply that is still being written has kept its open quotation to the pupil's words. */
export function mayBeQuoting({ pupil }: Brief): (soFar: string) => boolean {
  const plain = (text: string): string =>
    ` ${plainly(text)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trimStart()}`;
  const source = `${plain(pupil)} `;
  return (soFar) => {
    const parts = soFar.split('"');
    return parts.length % 2 === 1 || source.includes(plain(parts[parts.length - 1]));
  };
}

/** Gives the comment with the pupil's and the teacher's words as they wrote them. */
export function checked(reply: string | null, brief: Brief, ownWords: OwnWords): Written {
  const frame = reply?.trim().replace(QUOTATION, QUOTED) ?? '';
  if (!reply || !/[.?]$/.test(frame) || /["“”]|<unk>/.test(frame)) return { fault: 'broken' };
  const quotations = [...reply.matchAll(QUOTATION)].map(([, text]) => quotationFrom(brief, text));
  if (quotations.length === 0 || quotations.includes(null)) return { fault: 'misquoted' };

  const [words, source] = [wordsOf(frame), wordsOf(brief.teacher)];
  const stretch = longestShared(words, source);
  const shared = words.slice(stretch.at, stretch.at + stretch.length);
  const allowed = new Set(ownWords[brief.kind]);
  const borrows = brief.endsWith || shared.some(({ text }) => !allowed.has(text));
  const own = borrows ? words.filter((word) => !shared.includes(word)) : words;
  const strays = own.filter(({ text }) => !allowed.has(text));
  if (strays.length > 0) {
    const taught = new Set(Object.values(ownWords).flat());
    return { fault: strays.every(({ text }) => taught.has(text)) ? 'against-the-mark' : 'invented' };
  }
  if (repeatsItself(own)) return { fault: 'broken' };

  let text = frame;
  if (borrows) {
    const isLast = shared.length > 0 && shared.at(-1) === words.at(-1);
    const statement = shared.length > 0 && statementFrom(brief, source, stretch);
    if (!statement || (brief.endsWith && !isLast)) return { fault: 'misstated' };
    if (brief.lacks && !shared.some(({ stem }) => brief.lacks?.includes(stem)))
      return { fault: 'against-the-mark' };
    const [quoted, stated] = [quotations.join(' '), statement].map(meaningOf);
    const common = quoted.filter((stem) => stated.includes(stem));
    if (brief.kind.endsWith('prompt') && common.length === 0) return { fault: 'unfounded' };
    if (brief.kind === 'none' && agree(quoted, stated)) return { fault: 'unfounded' };
    const { start, end } = spanOf(frame, shared);
    if (frame.slice(start, end).includes(QUOTED)) return { fault: 'misstated' };
    // Words that the model answer shares may be the right part of a wrong answer, so they are not called wrong.
    const lead = frame.slice(0, start);
    const fair =
      common.length > 0
        ? lead.replace('Look again at', 'You wrote').replace('In fact,', 'The answer is')
        : lead;
    text = leadingTo(statement, fair) + midSentence(statement, brief.names) + frame.slice(end);
  }
  // A part mark says that something in the answer is right, and not that the quoted words are.
  const known = meaningOf(brief.teacher);
  if (share(meaningOf(quotations.join(' ')), (stem) => known.includes(stem)) < AGREEING)
    text = text.replace(`${QUOTED} is a good start.`, `You wrote ${QUOTED}.`);
  return { text: text.replaceAll(QUOTED, () => `“${quotations.shift()}”`) };
}

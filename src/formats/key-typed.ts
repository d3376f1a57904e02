import { InputError } from '../domain/input-error';
import {
  isTruthWord,
  type KeyLine,
  parseAnswers,
  parseVersion,
  QUESTION_WORD,
  readAnswers,
  VERSION_WORD,
} from './key-answers';
import { tidyRows, westernDigits } from './table-text';

interface Piece {
  text: string;
  line: number;
}

type PlacedPiece = Piece & Pick<KeyLine, 'question' | 'counted'>;

const VERSION_PREFIX = new RegExp(`^(?:${VERSION_WORD} ([a-z1-9])(?: ?[:=-]|$)|([a-d]) ?:) ?`, 'i');
const KEY_PREFIX = /^(answers?|answer key|key) ?: ?/i;
/** `1.`, `1)`, `Q1:` or a number straight before a letter, but no part of `3.5` or `3 or 4`. */
const QUESTION_LABEL = new RegExp(
  `(?<!\\d|\\d[.,])(?:${QUESTION_WORD}[ .]*)?(\\d+)(?: ?[):=]|\\.(?!\\d)| ?-(?!\\d)|(?=[ ,]*(?!or\\b)[a-pr-z]))`,
  'gi',
);
const RUN_ITEM = /(?:\([a-z]+\)|\[[a-z]+\]|[a-z])(?:[/|+&](?:\([a-z]+\)|[a-z]))*|./gi;
/** Letters are typed in groups of four or five to keep one's place; fewer may be a select-all answer. */
const SHORTEST_GROUP = 4;

/** A key that is no table: `ABCD…`, `A, B, AC` or `1. A 2. B`, with `Version B:` before another version. */
export function typedKeyLines(text: string): KeyLine[] {
  const sections: { version: KeyLine['version']; lines: Piece[] }[] = [{ version: '', lines: [] }];
  const rows = tidyRows(text.split(/\r\n?|\n/).map((line) => [line.replaceAll('\t', ';')]));
  for (const [index, [whole]] of rows.entries()) {
    const line = index + 1;
    const prefix = VERSION_PREFIX.exec(whole);
    if (prefix) sections.push({ version: parseVersion(prefix[1] ?? prefix[2], line), lines: [] });
    const rest = westernDigits(whole.slice(prefix?.[0].length))
      .replace(KEY_PREFIX, '')
      .replace(/[,; ]+$/, '');
    const { lines } = sections[sections.length - 1];
    if (rest && !(lines.length === 0 && isTitle(rest))) lines.push({ text: rest, line });
  }
  return sections.flatMap(({ version, lines }) =>
    (lines[0]?.text.search(QUESTION_LABEL) === 0
      ? lines.flatMap(numberedAnswers)
      : answersInOrder(lines)
    ).map(({ text, ...place }) => ({ version, ...place, answers: parseAnswers(text, place.line) })),
  );
}

/** Ordinary words only: a line of answers with a slip in it must not be skipped, or all the rest would shift. */
function isTitle(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  const ordinary = words.filter(
    (word) => !isTruthWord(word) && word.replace(/[a-ft]/gi, '').length >= Math.max(2, word.length / 3),
  );
  const isOneRun = /^([A-Z]+|[a-z]+)$/.test(text) && text.replace(/[a-ft]/gi, '').length <= text.length / 2;
  return !isOneRun && text.search(QUESTION_LABEL) !== 0 && ordinary.length >= Math.max(1, words.length / 3);
}

function numberedAnswers({ text, line }: Piece): PlacedPiece[] {
  const [before, ...parts] = text.replace(/^(\d+) (?=-?[\d.,]+$)/, '$1: ').split(QUESTION_LABEL);
  if (before) throw new InputError('input:notAQuestion', { line, value: before.trim() });
  return Array.from({ length: parts.length / 2 }, (_, index) => ({
    question: Number(parts[2 * index]),
    text: parts[2 * index + 1].replace(/^[ ,;]+|[ ,;]+$/g, ''),
    line,
  }));
}

function answersInOrder(lines: Piece[]): PlacedPiece[] {
  const isList = lines.some(({ text }) => /;|\D,|,\D|,.*,/.test(text));
  const pieces = lines.flatMap(({ text, line }) =>
    (isList
      ? listItems(text, line)
      : text.replace(/ ?([/|+&]) ?| or /gi, (_, sign = '/') => sign).split(' ')
    ).map((item) => ({
      text: item.trim(),
      line,
    })),
  );
  const answers = areRuns(pieces, isList) ? pieces.flatMap(splitRun) : pieces;
  return answers.map((piece, index) => ({ ...piece, question: index + 1, counted: true }));
}

function listItems(text: string, line: number): string[] {
  if (text.includes(';')) return text.split(';');
  const unclear = text.includes(', ') ? null : /\d+,\d+/.exec(text);
  if (unclear) throw new InputError('input:commaInList', { line, value: unclear[0] });
  return text
    .split(/(?:(?<!\d),|,(?!\d))(?=(?:[^"]*"[^"]*")*[^"]*$)/)
    .map((item) => item.replaceAll('"', ''));
}

/** Whether `ABC` is three answers here, rather than one answer of three bubbles. */
function areRuns(pieces: Piece[], isList: boolean): boolean {
  const groups = pieces.filter(({ text }) => /[a-z]/i.test(text) && !isTruthWord(text));
  const long = groups.filter(
    (group) => splitRun(group).length > 1 && !/^[a-f]+([/|][a-f]+)+$|[ ,]/i.test(group.text),
  );
  if (pieces.length === 1 || long.length === 0) return pieces.length === 1;
  const couldBeOne = ({ text }: Piece): boolean =>
    readAnswers(text)?.[0] === text.toUpperCase() && text.length < SHORTEST_GROUP;
  const hasSingles = groups.slice(0, -1).some((group) => !long.includes(group));
  if (
    (isList || hasSingles) &&
    long.every(({ text }) => readAnswers(text) && text.length < SHORTEST_GROUP + 2)
  )
    return false;
  const unclear = long.find(
    (group) => couldBeOne(group) && !(group === pieces.at(-1) && !hasSingles && long.length > 1),
  );
  if (unclear) throw new InputError('input:runOrOneAnswer', { line: unclear.line, value: unclear.text });
  return true;
}

function splitRun({ text, line }: Piece): Piece[] {
  if (!/[a-z]/i.test(text) || isTruthWord(text)) return [{ text, line }];
  // A digit among letters is a slip, not an answer of its own.
  if (/\d/.test(text)) throw new InputError('input:notAnAnswer', { line, value: text });
  return (text.match(RUN_ITEM) ?? []).map((item) => ({ text: item, line }));
}

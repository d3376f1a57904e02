import { hasUnclearComma } from '../domain/columns';
import { InputError } from '../domain/input-error';
import { VERSIONS, type Version } from '../domain/questions/question';
import type { KeyEntry } from '../domain/questions/set-key';
import { SHEET_LIMITS } from '../domain/sheet/spec';
import { headingWords, westernDigits } from './table-text';

/** An entry with the line that it came from, for messages. Its version is empty where the key names none. */
export interface KeyLine extends Omit<KeyEntry, 'version'> {
  version: Version | '';
  line: number;
}

export const VERSION_WORD =
  '(?:version|versión|versão|versi|variant|variante|form|set|key|group|paper|вариант)';
export const QUESTION_WORD = '(?:question|pregunta|questão|frage|item|no|q)';

const TRUE = /^(true|vrai|verdadero|verdadeiro|vero|wahr|yes|v|y)$/i;
const FALSE = /^(false|faux|falso|falsch|no|n)$/i;
const NO_ANSWER = /^([-_?.–—]*|n\/a)$/i;

export const isTruthWord = (text: string): boolean => TRUE.test(text) || FALSE.test(text);

/** The accepted answers in one cell, or undefined if it holds something else. None means that it is left open. */
export function readAnswers(cell: string): string[] | undefined {
  const text = westernDigits(cell).normalize('NFKC').replace(/[−–]/g, '-').trim();
  if (NO_ANSWER.test(text)) return [];
  if (/\d\s*\/\s*\d/.test(text)) return undefined;
  const alternatives = text
    .replace(/^\[(.*)\]$/, '$1')
    .split(/\s+or\s+|[/|;]|(?<!\d),|,(?!\d)/i)
    .map((part) => readAnswer(part.trim().replace(/^['"(]|['").]$/g, '')));
  return alternatives.every((answer) => answer !== undefined) ? [...new Set(alternatives)] : undefined;
}

function readAnswer(text: string): string | undefined {
  if (TRUE.test(text) || /^t$/i.test(text)) return 'T';
  if (FALSE.test(text)) return 'F';
  const letters = [...text.replace(/\s*[+&]\s*|\s+and\s+/gi, '').toUpperCase()].sort().join('');
  return /^A?B?C?D?E?F?$/.test(letters) && letters ? letters : readNumber(text);
}

function readNumber(text: string): string | undefined {
  if (/^-?\d(\.\d+)?e[+-]\d\d?$/i.test(text)) return String(Number(text));
  if (!/^[+-]?(\d+|\d*[.,]\d+)$/.test(text) || hasUnclearComma(text)) return undefined;
  return text
    .replace('+', '')
    .replace(',', '.')
    .replace(/^(-?)\./, '$10.');
}

export function parseAnswers(value: string, line: number): string[] {
  const answers = readAnswers(value);
  if (answers) return answers;
  if (/^[a-f]( +[a-f])+$/i.test(value)) throw new InputError('input:bothOrEither', { line, value });
  if (/^[+-]?\d[\d.,/ ']+$/.test(value)) throw new InputError('input:unclearNumber', { line, value });
  throw new InputError('input:notAnAnswer', { line, value });
}

export function parsePoints(value: string, line: number): { points?: number } {
  if (!value) return {};
  const points = readNumber(westernDigits(value).replace(/ ?(points?|pts?|marks?)\.?$/i, ''));
  if (points === undefined || Number(points) < 0) throw new InputError('input:notPoints', { line, value });
  return { points: Number(points) };
}

/** From `7`, `7.`, `q7` or `Question 7`. */
export function readQuestion(cell: string): number | undefined {
  const match = new RegExp(`^(?:${QUESTION_WORD}[ ._#]*|#)?(\\d+)(?:[.):]|[.,]0+)?$`, 'i').exec(
    westernDigits(cell),
  );
  return match ? Number(match[1]) : undefined;
}

/** The label in `B`, `2`, `Version B` or `Answer (set 2)`, whether or not it is one of ours. */
export function versionLabel(cell: string): string | undefined {
  return new RegExp(`^(?:answers? )?(?:${VERSION_WORD} ?|v(?=\\d))?([a-z]|\\d)(?: answers?| key)?$`).exec(
    headingWords(cell),
  )?.[1];
}

export function parseVersion(value: string, line: number): Version {
  const label = versionLabel(value)?.toUpperCase() ?? '';
  const version = VERSIONS.find((letter, index) => letter === label || String(index + 1) === label);
  if (!version) throw new InputError('input:notAVersion', { line, value });
  return version;
}

/** Checks the lines of a whole key against each other and puts them in order. */
export function finishKey(lines: KeyLine[], unnamedVersion: Version): KeyEntry[] {
  const seen = new Map<string, KeyEntry & KeyLine>();
  const fallback = lines.some(({ version }) => version) ? 'A' : unnamedVersion;
  for (const read of lines.filter(({ answers }) => answers.length > 0)) {
    const entry = { ...read, version: read.version || fallback };
    const { version, question, line } = entry;
    if (question < 1 || question > SHEET_LIMITS.questions) {
      throw new InputError('input:questionOutOfRange', { line, question, limit: SHEET_LIMITS.questions });
    }
    const earlier = seen.get(version + question);
    if (earlier && (earlier.answers.join() !== entry.answers.join() || earlier.points !== entry.points)) {
      throw new InputError('input:questionTwice', { line, question, otherLine: earlier.line });
    }
    seen.set(version + question, entry);
  }
  return [...seen.values()]
    .sort((a, b) => a.version.localeCompare(b.version) || a.question - b.question)
    .map(({ line: _, ...entry }) => entry);
}

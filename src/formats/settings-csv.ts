import { parseDecimal } from '../domain/columns';
import { InputError } from '../domain/input-error';
import { KEYWORD_SOURCES, METHOD_RANGES, MODES, SIMILARITIES, SUMMARIES } from '../domain/written/methods';
import type { PastSettings } from '../domain/written/settings-history';
import { writeResultsCsv } from './results-csv';
import type { Sheet } from './table';
import { headingWords } from './table-text';

/** The headings are part of the format, and so are never translated. */
const COLUMNS = {
  Question: ({ text }) => text,
  Mode: ({ methods }) => methods.mode,
  'Keyword source': ({ methods }) => methods.keywordSource,
  'Keyword count': ({ methods }) => methods.keywordCount,
  Synonyms: ({ methods }) => (methods.synonyms ? 'yes' : 'no'),
  Similarity: ({ methods }) => methods.similarity,
  Summary: ({ methods }) => methods.summary,
  'Allowed errors': ({ methods }) => methods.allowedErrors,
  'Keywords weight': ({ methods }) => methods.weights.keywords,
  'Similarity weight': ({ methods }) => methods.weights.similarity,
  'Grammar weight': ({ methods }) => methods.weights.grammar,
} satisfies Record<string, (past: PastSettings) => string | number>;

type Column = keyof typeof COLUMNS;
const HEADINGS = Object.keys(COLUMNS) as Column[];

export function writeSettingsCsv(history: PastSettings[]): Blob {
  const rows = history.map((past) => HEADINGS.map((heading) => COLUMNS[heading](past)));
  return writeResultsCsv([HEADINGS, ...rows], ',');
}

const squeezed = (text: string): string => headingWords(text).replaceAll(' ', '');

function readRow(cellOf: (column: Column) => string, line: number): PastSettings {
  function oneOf<Name extends string>(column: Column, names: readonly Name[]): Name {
    const value = cellOf(column);
    const name = names.find((other) => squeezed(other) === squeezed(value));
    if (!name) throw new InputError('input:notASetting', { line, column, value, choices: names.join(', ') });
    return name;
  }
  function within(column: Column, { min, max }: { min: number; max: number }): number {
    const value = cellOf(column);
    const number = parseDecimal(value);
    if (number !== null && Number.isInteger(number) && number >= min && number <= max) return number;
    throw new InputError('input:settingOutOfRange', { line, column, value, min, max });
  }
  const text = cellOf('Question');
  if (!text) throw new InputError('input:settingsWithoutQuestion', { line });
  const methods = {
    mode: oneOf('Mode', MODES),
    keywordSource: oneOf('Keyword source', KEYWORD_SOURCES),
    keywordCount: within('Keyword count', METHOD_RANGES.keywordCount),
    synonyms: ['yes', 'true'].includes(oneOf('Synonyms', ['yes', 'no', 'true', 'false'])),
    similarity: oneOf('Similarity', SIMILARITIES),
    summary: oneOf('Summary', SUMMARIES),
    allowedErrors: within('Allowed errors', METHOD_RANGES.allowedErrors),
    weights: {
      keywords: within('Keywords weight', METHOD_RANGES.weight),
      similarity: within('Similarity weight', METHOD_RANGES.weight),
      grammar: within('Grammar weight', METHOD_RANGES.weight),
    },
  };
  return { text, methods };
}

/** Reads the first sheet that has the headings, in any order and below any title. */
export function readSettings(sheets: Sheet[]): PastSettings[] {
  const wanted = HEADINGS.map(squeezed);
  for (const { rows } of sheets) {
    const top = rows.findIndex((row) => row.filter((cell) => wanted.includes(squeezed(cell))).length > 2);
    if (top < 0) continue;
    const headings = rows[top].map(squeezed);
    const places = new Map(HEADINGS.map((column, index) => [column, headings.indexOf(wanted[index])]));
    const absent = HEADINGS.find((column) => places.get(column) === -1);
    if (absent) throw new InputError('input:settingsColumn', { column: absent });
    const history = rows.flatMap((row, index) => {
      const cellOf = (column: Column): string => row[places.get(column) as number];
      const isNote = HEADINGS.slice(1).every((column) => !cellOf(column));
      const isHeader = cellOf('Mode') === rows[top][places.get('Mode') as number];
      return index < top || isNote || isHeader ? [] : [readRow(cellOf, index + 1)];
    });
    if (history.length > 0) return history;
  }
  throw new InputError('input:noSettings');
}

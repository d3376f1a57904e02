export interface ColumnsReading {
  /** The marks from left to right, with `?` for a column with several and `_` for a gap. */
  text: string;
  wellFormed: boolean;
}

/** Reads a number bubbled one character a column. Empty columns at either end are allowed. */
export function readColumns(columns: string[][]): ColumnsReading {
  const first = columns.findIndex((marks) => marks.length > 0);
  const last = columns.findLastIndex((marks) => marks.length > 0);
  const used = first < 0 ? [] : columns.slice(first, last + 1);
  return {
    text: used.map((marks) => (marks.length > 1 ? '?' : (marks[0] ?? '_'))).join(''),
    wellFormed: used.every((marks) => marks.length === 1),
  };
}

/** Reads a decimal written with a point or a comma. Null if it is anything else. */
export function parseDecimal(text: string): number | null {
  const spelled = text.trim().replace(',', '.').replace('−', '-');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(spelled) ? Number(spelled) : null;
}

/** In 1,234 the comma may mark decimals or thousands. */
export function hasUnclearComma(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text.trim());
}

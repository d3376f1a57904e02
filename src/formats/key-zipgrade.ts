import { InputError } from '../domain/input-error';
import type { KeyLine } from './key-answers';

/** Joins the rows of a question's alternatives, and gives mapped versions the primary version's answers. */
export function resolveZipGrade(rows: KeyLine[]): KeyLine[] {
  const lines = joinAlternatives(rows);
  const primaryVersion = lines.some(({ version }) => version === '') ? '' : 'A';
  const primary = new Map(
    lines.filter(({ version }) => version === primaryVersion).map((entry) => [String(entry.question), entry]),
  );
  const isWhole = ({ answers }: KeyLine): boolean => answers.every((answer) => /^\d+$/.test(answer));
  const hasLetters = ![...primary.values()].every(isWhole);
  const withAnswers = new Set(lines.filter((entry) => !isWhole(entry)).map(({ version }) => version));
  return lines.map((entry) => {
    if (!hasLetters || withAnswers.has(entry.version)) return entry;
    const source = primary.get(entry.answers.join());
    if (!source)
      throw new InputError('input:unknownMapping', { line: entry.line, value: entry.answers.join() });
    return { ...source, ...entry, answers: source.answers };
  });
}

function joinAlternatives(rows: KeyLine[]): KeyLine[] {
  const joined = new Map<string, KeyLine>();
  for (const row of rows) {
    const id = row.version + row.question;
    const earlier = joined.get(id);
    if (!earlier || earlier.points === 0) joined.set(id, row);
    else if (row.points === undefined || row.points === (earlier.points ?? 1)) {
      joined.set(id, { ...earlier, answers: [...new Set([...earlier.answers, ...row.answers])] });
    } else if (row.points !== 0) {
      throw new InputError('input:unequalPoints', {
        line: row.line,
        question: row.question,
        otherLine: earlier.line,
      });
    }
  }
  return [...joined.values()];
}

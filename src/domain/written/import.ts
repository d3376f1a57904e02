import { type Paper, writerOf } from '../marking/papers';
import type { Draft } from '../record';
import { isTyped, newAnswer, type Writer, type WrittenAnswer } from './answer';
import { isAwaited, isBlank, sameText } from './mark';
import { asGuest, personFinder, placeKey, writerKey } from './writers';

export interface AnswerRow {
  line: number;
  name: string;
  number: string;
  /** What it is known by at the next import, if not its name and number. */
  signature?: string;
  /** One for each column. */
  answers: string[];
  /** Another attempt by the same pupil counts. */
  isSuperseded: boolean;
  /** It names a pupil who is not typed in yet, or was absent. It must not become a zero. */
  isEmpty: boolean;
}

/** Where a column or a row goes: a question's id or a paper's key, or one of these. */
export const NEW = 'new';
export const LEFT_OUT = 'left-out';

const signatureOf = ({ name, number }: Pick<AnswerRow, 'name' | 'number'>): string =>
  writerKey({ name, number });

/** A first guess at each row's paper. A row that was imported before goes where it went then. */
export function matchRows(rows: AnswerRow[], papers: Paper[]): string[] {
  const people = papers.filter(writerOf).map((paper) => ({ ...(paper.pupil ?? paper), paper }));
  const signed = new Map<string, Paper | undefined>();
  for (const { paper } of people) {
    const signature = signatureOf(paper.pupil ? asGuest(paper.pupil) : paper);
    signed.set(signature, signed.has(signature) ? undefined : paper);
  }
  for (const paper of papers) {
    for (const { written } of paper.cells) if (written?.signed) signed.set(written.signed, paper);
  }
  const find = personFinder(people);

  const targets = rows.map((row): string | undefined => (row.isSuperseded ? LEFT_OUT : undefined));
  const taken = new Set<Paper>();
  function pair(paperOf: (row: AnswerRow) => Paper | undefined): void {
    rows.forEach((row, index) => {
      const paper = targets[index] ? undefined : paperOf(row);
      if (!paper || taken.has(paper)) return;
      taken.add(paper);
      targets[index] = paper.key;
    });
  }
  pair((row) => signed.get(signatureOf(row)));
  pair((row) => find(row)?.paper);
  return targets.map((target) => target ?? NEW);
}

/** A stored answer, and what the file has in its place. */
export interface Rewrite {
  stored: WrittenAnswer;
  text: string;
  signed: string;
  line: number;
}

export interface AnswerChanges {
  added: Draft<WrittenAnswer>[];
  /** Stored as unanswered, and now with a text. */
  filled: Rewrite[];
  /** With another text than the stored one. Any mark lapses, and counts again if the text is put back. */
  differing: Rewrite[];
  /** Already stored. An empty cell never wipes a stored answer. */
  unchanged: number;
  /** The lines of two rows that go to one pupil. Nothing may be stored until the teacher has chosen. */
  clash?: [number, number];
}

function writerFor({ name, number }: AnswerRow, paper: Paper | undefined): Writer {
  if (!paper) return { name, number };
  const isOnlyNumbered = !paper.writer && !paper.pupil && !paper.name;
  return isOnlyNumbered ? { name, number: paper.number } : (writerOf(paper) ?? { name, number });
}

/** What importing would do. `targets` has each row's paper, and `questions` each column's question. */
export function answerChanges(
  rows: AnswerRow[],
  targets: string[],
  questions: { id: string; testId: string }[],
  { papers, answers }: { papers: Paper[]; answers: WrittenAnswer[] },
): AnswerChanges {
  const byPlace = new Map(answers.filter(isTyped).map((answer) => [placeKey(answer), answer]));
  const onPaper = new Map(answers.flatMap((answer) => (isTyped(answer) ? [] : [[placeKey(answer), answer]])));
  const byKey = new Map(papers.map((paper) => [paper.key, paper]));
  const lines = new Map<string, number>();
  const changes: AnswerChanges = { added: [], filled: [], differing: [], unchanged: 0 };

  rows.forEach((row, index) => {
    if (targets[index] === LEFT_OUT) return;
    const { line, isEmpty } = row;
    if (isEmpty && targets[index] !== NEW) return;
    const writer = writerFor(row, byKey.get(targets[index]));
    const earlier = lines.get(writerKey(writer));
    if (earlier) changes.clash ??= [earlier, line];
    lines.set(writerKey(writer), line);
    const signed = row.signature ?? signatureOf(row);
    questions.forEach(({ id, testId }, column) => {
      const place = { testId, questionId: id, writer };
      const text = row.answers[column];
      const stored = byPlace.get(placeKey(place));
      const handwritten = onPaper.get(placeKey(place));
      if (handwritten && (isBlank({ text }) || sameText(text, handwritten.text))) changes.unchanged++;
      else if (!stored) changes.added.push({ ...newAnswer(place, text), signed, awaited: isEmpty });
      else if (isAwaited(stored) && !isEmpty) changes.filled.push({ stored, text, signed, line });
      else if (isBlank({ text }) || sameText(text, stored.text)) changes.unchanged++;
      else
        changes[isBlank(stored) && !stored.mark ? 'filled' : 'differing'].push({
          stored,
          text,
          signed,
          line,
        });
    });
  });
  return changes;
}

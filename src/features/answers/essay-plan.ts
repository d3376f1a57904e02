import { writerOf } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { fileOwners, nameInFile, type Ownership } from '../../domain/written/file-owners';
import { type AnswerChanges, answerChanges, LEFT_OUT, NEW } from '../../domain/written/import';

export interface EssayFile {
  /** With its folders, if a folder was chosen. */
  path: string;
  text: string;
  modified: number;
}

export interface Guess {
  /** A paper's key, NEW or LEFT_OUT. */
  target: string;
  /** Why the teacher should look at it. */
  doubt?: Exclude<Ownership<unknown>['fit'], 'sure'> | 'newest' | 'older';
}

/** Without the chosen folder, whose name is no part of whose file it is. */
export const shownPath = (path: string): string => path.replace(/^[^/]*\//, '');
const signatureOf = ({ path }: EssayFile): string => `file\n${shownPath(path)}`;

/** A file that was imported to this question before goes where it went then. Of one pupil's files, the newest is taken. */
export function guessOwners(files: EssayFile[], questionId: string, { papers, pupils }: MarkedTest): Guess[] {
  const people = papers.filter(writerOf).map((paper) => ({ ...(paper.pupil ?? paper), key: paper.key }));
  const earlier = new Map(
    papers.flatMap(({ key, cells }) =>
      cells.flatMap(({ written }) =>
        written?.questionId === questionId ? [[written.signed, key] as const] : [],
      ),
    ),
  );
  const guesses = fileOwners(
    files.map(({ path }) => path),
    people,
  ).map(({ owner, fit }, index): Guess => {
    const before = earlier.get(signatureOf(files[index]));
    if (before) return { target: before, doubt: owner?.key === before ? undefined : 'likely' };
    if (owner) return { target: owner.key, doubt: fit === 'likely' ? fit : undefined };
    return fit === 'none' && pupils.length === 0
      ? { target: NEW }
      : { target: LEFT_OUT, doubt: fit as Guess['doubt'] };
  });

  const whose = guesses.map(({ target }, index) =>
    target === NEW ? `${NEW} ${nameInFile(files[index].path).toLowerCase()}` : target,
  );
  const newest = new Map<string, number>();
  for (const index of [...files.keys()].sort((a, b) => files[b].modified - files[a].modified)) {
    if (whose[index] === LEFT_OUT) continue;
    const taken = newest.get(whose[index]);
    if (taken === undefined) newest.set(whose[index], index);
    else {
      guesses[taken].doubt = 'newest';
      guesses[index] = { target: LEFT_OUT, doubt: 'older' };
    }
  }
  return guesses;
}

/** A change's `line` is its file's place, counted from 1. */
export function planEssays(
  files: EssayFile[],
  targets: string[],
  questionId: string,
  marked: MarkedTest,
): AnswerChanges {
  const rows = files.map((file, index) => ({
    line: index + 1,
    name: nameInFile(file.path),
    number: '',
    signature: signatureOf(file),
    answers: [file.text],
    isSuperseded: false,
    isEmpty: false,
  }));
  return answerChanges(rows, targets, [{ id: questionId, testId: marked.test.id }], marked);
}

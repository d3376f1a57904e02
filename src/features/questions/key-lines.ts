import { t } from 'i18next';
import type { MarkedTest } from '../../domain/marking/review';
import type { Version } from '../../domain/questions/question';
import { setKey } from '../../domain/questions/set-key';
import type { KeyEntry } from '../../formats/key';
import { put, save, update } from '../../storage/changes';
import { undoable } from '../../ui/toasts';

export function keySetText(count: number, { test }: MarkedTest, versions: Version[]): string {
  const context = test.versions > 1 || versions.length > 1 ? 'versions' : undefined;
  return t('questions:key.set', { count, context, versions: versions.join(', ') });
}

/** Stores a typed or imported key. Returns why not, if it does not fit the test. */
export async function storeKey(marked: MarkedTest, entries: KeyEntry[], shown: Version): Promise<string[]> {
  const { test, questions, printings } = marked;
  // A key that names no version comes back as A, and is meant for the version on screen.
  const namesVersions = entries.some(({ version }) => version !== 'A');
  const lines = entries.map((entry) => ({
    ...entry,
    version: namesVersions ? (entry.version as Version) : shown,
  }));
  const outcome = setKey(test.id, questions, lines, printings.length === 0);
  if ('problem' in outcome) {
    const { question, answers } = outcome.line;
    return [
      t(`questions:key.${outcome.problem}`, {
        question,
        answer: answers.join(' / '),
        count: questions.length,
      }),
    ];
  }

  const added = outcome.questions.length - questions.length;
  const retyped = questions.filter(({ format }, index) => format !== outcome.questions[index].format).length;
  const said = [
    keySetText(lines.length, marked, [...new Set(lines.map(({ version }) => version))]),
    added > 0 && t('questions:added', { count: added }),
    retyped > 0 && t('questions:key.retyped', { count: retyped }),
  ];
  const changes = outcome.questions
    .filter((question, index) => question !== questions[index])
    .map((question) => put('questions', question));
  const versions = Math.max(test.versions, outcome.versions);
  await undoable(said.filter(Boolean).join(' '), save([...changes, update('tests', test.id, { versions })]));
  return [];
}

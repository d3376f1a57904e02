import { t } from 'i18next';
import type { MarkedTest } from '../../domain/marking/review';
import { markingOf, questionLabel, type Version } from '../../domain/questions/question';
import { type KeyEntry, setKey } from '../../domain/questions/set-key';
import { put, save, update } from '../../storage/changes';
import { undoable } from '../../ui/toasts';
import { someOf } from '../../ui/wording';

export function keySetText(count: number, { test }: MarkedTest, versions: Version[]): string {
  const context = test.versions > 1 || versions.length > 1 ? 'versions' : undefined;
  return t('questions:key.set', { count, context, versions: versions.join(', ') });
}

/** Stores a typed or imported key. Returns why not, if it does not fit the test. */
export async function storeKey(marked: MarkedTest, lines: KeyEntry[]): Promise<string[]> {
  const { test, questions, printings } = marked;
  const outcome = setKey(test, questions, lines, printings.length === 0);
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
  const keyed = [...new Set(lines.map(({ version }) => version))];
  // A letter left out of a retyped key shifts all that follow, and shows only as a last answer that stays.
  const leftAsBefore = questions.flatMap((question, index) =>
    question === outcome.questions[index] &&
    keyed.some((version) => markingOf(question, version).accepted.length > 0)
      ? questionLabel(question, index)
      : [],
  );
  const said = [
    keySetText(lines.length, marked, keyed),
    lines[0]?.question === 1 &&
      leftAsBefore.length > 0 &&
      t('questions:key.leftAsBefore', { count: leftAsBefore.length, list: someOf(leftAsBefore) }),
    added > 0 && t('questions:added', { count: added }),
    retyped > 0 && t('questions:key.retyped', { count: retyped }),
  ];
  const changes = outcome.questions
    .filter((question, index) => question !== questions[index])
    .map((question) => put('questions', question));
  const { versions } = outcome;
  await undoable(said.filter(Boolean).join(' '), save([...changes, update('tests', test.id, { versions })]));
  return [];
}

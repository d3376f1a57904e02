import { t } from 'i18next';
import { keyVersions } from '../../domain/marking/key-versions';
import { answerOn, hasField, type Page, undecidedPage } from '../../domain/marking/pages';
import type { MarkedTest } from '../../domain/marking/review';
import { printedAs, printingShown, readablePrintings } from '../../domain/printing';
import { isBubbled, questionLabel, type Version, withMarking } from '../../domain/questions/question';
import { readPhoto } from '../../engines/vision';
import { type Change, save, update } from '../../storage/changes';
import { undoable } from '../../ui/toasts';
import { someOf } from '../../ui/wording';
import { keySetText } from './key-lines';

/** Sets the key from photos of a filled sheet. Returns what the teacher still has to see to. */
export async function readKeyPhotos(
  marked: MarkedTest,
  files: File[],
  shown: Version,
  signal: AbortSignal,
): Promise<string[]> {
  const printings = readablePrintings(marked);
  const layouts = printings.map(({ layout }) => layout);
  const problems: string[] = [];
  const changes: Change[] = [];
  const versions = new Set<Version>();
  let count = 0;

  const pages: Page[] = [];
  for (const file of files) {
    const fileName = file.name;
    const result = await readPhoto(file, layouts, signal);
    if (result.status === 'refused') {
      problems.push(t('common:aboutFile', { fileName, text: t(`refusal:${result.cause}`) }));
      continue;
    }
    pages.push(
      undecidedPage(
        { ...result.reading, id: '', created: '', fileName },
        printingShown(printings, result.reading),
      ),
    );
  }

  for (const placed of keyVersions(pages, marked.test.versions, shown)) {
    const { page } = placed;
    const { fileName } = page.scan;
    if ('problem' in placed) {
      problems.push(t(`questions:key.${placed.problem}`, { fileName }));
      continue;
    }
    const { version } = placed;
    const unclear: string[] = [];
    versions.add(version);
    for (const [index, question] of marked.questions.entries()) {
      const printed = printedAs(page.printing, question);
      if (!printed || !isBubbled(question) || !hasField(page, printed.fields[0])) continue;
      const { answer, doubt } = answerOn(page, printed, question.format);
      if (answer.length === 0 && !doubt) continue;
      if (doubt) unclear.push(questionLabel(question, index));
      else count++;
      const accepted = doubt ? [] : [answer];
      changes.push(
        update('questions', question.id, (now) => ({ markings: withMarking(now, [version], { accepted }) })),
      );
    }
    if (unclear.length > 0) {
      problems.push(
        t('questions:key.unclear', { fileName, count: unclear.length, list: someOf(unclear, 20) }),
      );
    }
  }

  if (changes.length > 0) await undoable(keySetText(count, marked, [...versions]), save(changes));
  else if (problems.length === 0) problems.push(t('questions:key.blankSheet'));
  return problems;
}

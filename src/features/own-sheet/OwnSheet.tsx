import './own-sheet.css';
import { t } from 'i18next';
import { FileJson, FolderOpen, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { canBePrinted, fieldNamed } from '../../domain/printing';
import { isBubbled } from '../../domain/questions/question';
import type { SheetLayout } from '../../domain/sheet/layout';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import {
  adoptTemplate,
  guessRoles,
  type OutputRoles,
  outputBubbles,
  possibleRoles,
  rolesOf,
} from '../../domain/template-roles';
import { put, remove, save, update } from '../../storage/changes';
import { Button, FileButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { inputProblem, undoable } from '../../ui/toasts';

interface Choice {
  layout: SheetLayout;
  roles: OutputRoles;
}

function adopt({ test, questions: existing }: MarkedTest, { layout, roles }: Choice): Promise<void> {
  const { printing, questions } = adoptTemplate(test.id, layout, roles, existing);
  const kept = new Set(questions.map(({ id }) => id));
  const versions = printing.versionField
    ? fieldNamed(layout, printing.versionField).bubbles.length
    : test.versions;
  return undoable(
    t('own-sheet:adopted', { count: Object.keys(printing.questions).length }),
    save([
      ...existing.filter(({ id }) => !kept.has(id)).map(({ id }) => remove('questions', id)),
      ...questions.map((question) => put('questions', question)),
      put('printings', printing),
      update('tests', test.id, { templateId: printing.id, versions }),
    ]),
  );
}

/** Sheets read with the template keep counting. Questions that our sheet cannot hold have to go. */
function returnToOurSheet({ test, questions }: MarkedTest): Promise<void> {
  const kept = new Set(
    questions
      .filter((question) => !isBubbled(question) || canBePrinted(question.format))
      .slice(0, SHEET_LIMITS.questions),
  );
  const changes = questions.map((question) =>
    kept.has(question)
      ? update('questions', question.id, { label: undefined })
      : remove('questions', question.id),
  );
  return undoable(
    t('own-sheet:returned', { count: questions.length - kept.size }),
    save([...changes, update('tests', test.id, { templateId: null })]),
  );
}

function RoleTable({ layout, roles, onChange }: Choice & { onChange(roles: OutputRoles): void }): ReactNode {
  return (
    <div className="table-frame">
      <table className="roles">
        <thead>
          <tr>
            <th>{t('own-sheet:part')}</th>
            <th>{t('own-sheet:bubbles')}</th>
            <th>{t('own-sheet:useAs')}</th>
          </tr>
        </thead>
        <tbody>
          {layout.outputs.map((output) => {
            const bubbles = outputBubbles(layout, output);
            return (
              <tr key={output.name}>
                <th>{output.name}</th>
                <td className="soft">
                  {bubbles.length > 1
                    ? t('own-sheet:columns', { count: bubbles.length })
                    : bubbles[0].join(' ')}
                </td>
                <td>
                  <Select
                    label={t('own-sheet:roleOf', { name: output.name })}
                    value={roles[output.name]}
                    options={possibleRoles(layout, output).map((value) => ({
                      value,
                      label: t(`own-sheet:role.${value}`),
                    }))}
                    onChange={(role) => onChange({ ...roles, [output.name]: role })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function OwnSheetDialog({ marked, onClose }: { marked: MarkedTest; onClose(): void }): ReactNode {
  const inUse = marked.printings.find(({ id }) => id === marked.test.templateId);
  const [choice, setChoice] = useState<Choice | undefined>(
    inUse && { layout: inUse.layout, roles: rolesOf(inUse, marked.questions) },
  );
  const [problem, setProblem] = useState<string>();
  // A template and its picture may lie in different folders, and so be picked one after the other.
  const [earlier, setEarlier] = useState<File[]>([]);

  async function open(picked: File[]): Promise<void> {
    const hasTemplate = picked.some(({ name }) => /\.json$/i.test(name));
    const files = hasTemplate ? picked : [...picked, ...earlier];
    setEarlier(files);
    try {
      const { readOmrCheckerTemplate } = await import('../../formats/omrchecker');
      const layout = await readOmrCheckerTemplate(files);
      setChoice({ layout, roles: guessRoles(layout) });
      setProblem(undefined);
    } catch (error) {
      setProblem(inputProblem(error));
    }
  }

  const roles = Object.values(choice?.roles ?? {});
  const hasTwoVersions = roles.filter((role) => role === 'version').length > 1;
  const action = {
    label: t('own-sheet:use'),
    disabled: !roles.includes('question') || hasTwoVersions,
    run: () => adopt(marked, choice as Choice),
  };
  return (
    <Dialog wide title={t('own-sheet:title')} action={action} onClose={onClose}>
      <p className="soft">{t(choice ? 'own-sheet:checkRoles' : 'own-sheet:lead')}</p>
      {choice && <RoleTable {...choice} onChange={(changed) => setChoice({ ...choice, roles: changed })} />}
      {hasTwoVersions && <Notice tone="error" text={t('own-sheet:twoVersions')} />}
      {problem && <Notice tone="error" text={problem} />}
      <div className="row">
        <FileButton icon={FolderOpen} multiple accept=".json,image/*" onFiles={open}>
          {t(choice ? 'own-sheet:chooseAnother' : 'own-sheet:choose')}
        </FileButton>
        {inUse && (
          <Button
            variant="quiet"
            icon={Undo2}
            onClick={() => {
              onClose();
              void returnToOurSheet(marked);
            }}
          >
            {t('own-sheet:return')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** The way to mark a sheet that Chalkmark did not print. */
export function OwnSheet({ marked }: { marked: MarkedTest }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={FileJson} onClick={() => setOpen(true)}>
        {t(marked.test.templateId ? 'own-sheet:change' : 'own-sheet:title')}
      </Button>
      {open && <OwnSheetDialog marked={marked} onClose={() => setOpen(false)} />}
    </>
  );
}

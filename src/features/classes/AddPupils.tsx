import { t } from 'i18next';
import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RosterEntry } from '../../domain/pupils';
import { MAX_PUPILS } from '../../domain/pupils';
import { parseRosterText } from '../../formats/roster';
import type { Sheet } from '../../formats/table';
import { addPupils } from '../../storage/roster';
import { Button, FileButton } from '../../ui/Button';
import { Field } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { inputProblem, toast } from '../../ui/toasts';
import { TABLE_FILES } from '../../ui/wording';
import { ImportRosterDialog } from './ImportRosterDialog';

export function AddPupils({ classId, present }: { classId: string; present: number }): ReactNode {
  const draftKey = `chalkmark-names-${classId}`;
  const [text, setText] = useState(() => localStorage.getItem(draftKey) ?? '');
  const [problem, setProblem] = useState<string>();
  const [imported, setImported] = useState<{ fileName: string; sheets: Sheet[] }>();

  function type(typed: string): void {
    setText(typed);
    if (typed) localStorage.setItem(draftKey, typed);
    else localStorage.removeItem(draftKey);
  }

  async function add(entries: RosterEntry[]): Promise<boolean> {
    const tooMany = present + entries.length > MAX_PUPILS;
    setProblem(tooMany ? t('classes:tooMany', { max: MAX_PUPILS }) : undefined);
    if (tooMany) return false;
    const { added, undo } = await addPupils(classId, entries);
    const known = entries.length - added;
    const said = [
      t('classes:added', { count: added }),
      known > 0 && t('classes:alreadyListed', { count: known }),
    ];
    toast({ text: said.filter(Boolean).join(' '), undo });
    return true;
  }

  async function addTyped(): Promise<void> {
    try {
      if (await add(parseRosterText(text))) type('');
    } catch (error) {
      setProblem(inputProblem(error));
    }
  }

  async function open([file]: File[]): Promise<void> {
    try {
      const { readTable } = await import('../../formats/table');
      setImported({ fileName: file.name, sheets: await readTable(file) });
      setProblem(undefined);
    } catch (error) {
      setProblem(inputProblem(error));
    }
  }

  return (
    <section className="card stack screen-only">
      <h2>{t('classes:add.title')}</h2>
      <Field label={t('classes:add.label')} hint={t('classes:add.hint')}>
        {(control) => (
          <textarea
            {...control}
            className="input"
            rows={7}
            spellCheck={false}
            value={text}
            onChange={(event) => type(event.target.value)}
          />
        )}
      </Field>
      {problem && <Notice tone="error" text={problem} />}
      <div className="row">
        <Button variant="primary" disabled={!text.trim()} onClick={addTyped}>
          {t('classes:add.action')}
        </Button>
        <FileButton icon={FileUp} accept={TABLE_FILES} onFiles={open}>
          {t('classes:import.action')}
        </FileButton>
      </div>
      {imported && <ImportRosterDialog {...imported} onAdd={add} onClose={() => setImported(undefined)} />}
    </section>
  );
}

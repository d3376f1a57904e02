import { t } from 'i18next';
import { Camera, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import type { Version } from '../../domain/questions/question';
import { Button, FileButton } from '../../ui/Button';
import { Field } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { inputProblem } from '../../ui/toasts';
import { TABLE_FILES } from '../../ui/wording';
import { storeKey } from './key-lines';
import { readKeyPhotos } from './key-photo';

const keyFormats = (): Promise<typeof import('../../formats/key')> => import('../../formats/key');

/** The ways to set the whole key at once. */
export function KeyTools({ marked, version }: { marked: MarkedTest; version: Version }): ReactNode {
  const [typed, setTyped] = useState('');
  const [problems, setProblems] = useState<string[]>([]);
  const [reading, setReading] = useState<AbortController>();

  async function attempt(work: () => Promise<string[]>): Promise<boolean> {
    const found = await work().catch((error) => [inputProblem(error)]);
    setProblems(found);
    return found.length === 0;
  }

  async function setTypedKey(): Promise<void> {
    if (!typed.trim()) return;
    const stored = await attempt(async () =>
      storeKey(marked, (await keyFormats()).parseKeyText(typed, version)),
    );
    if (stored) setTyped('');
  }

  function importFile([file]: File[]): void {
    void attempt(async () => storeKey(marked, await (await keyFormats()).readKeyFile(file, version)));
  }

  async function readPhotos(files: File[]): Promise<void> {
    const controller = new AbortController();
    setReading(controller);
    try {
      setProblems(await readKeyPhotos(marked, files, version, controller.signal));
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      setReading(undefined);
    }
  }

  return (
    <div className="stack tight">
      <div className="row bottom key-tools">
        <div className="typed-key">
          <Field
            label={t(marked.test.versions > 1 ? 'questions:key.typeVersion' : 'questions:key.type', {
              version,
            })}
          >
            {(control) => (
              // Not an input, which would join the lines of a pasted column.
              <textarea
                {...control}
                className="input"
                rows={1}
                spellCheck={false}
                autoCapitalize="characters"
                placeholder={t('questions:key.example')}
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter' || event.shiftKey) return;
                  event.preventDefault();
                  void setTypedKey();
                }}
              />
            )}
          </Field>
          <Button variant={typed.trim() ? 'primary' : undefined} onClick={setTypedKey}>
            {t('questions:key.apply')}
          </Button>
        </div>
        <FileButton icon={Camera} accept="image/*" multiple disabled={!!reading} onFiles={readPhotos}>
          {t('questions:key.fromPhoto')}
        </FileButton>
        <FileButton icon={FileUp} accept={TABLE_FILES} onFiles={importFile}>
          {t('questions:key.fromFile')}
        </FileButton>
      </div>
      {reading && (
        <Notice text={t('questions:key.reading')}>
          <Button onClick={() => reading.abort()}>{t('common:cancel')}</Button>
        </Notice>
      )}
      {problems.map((problem) => (
        <Notice key={problem} tone="error" text={problem} />
      ))}
    </div>
  );
}

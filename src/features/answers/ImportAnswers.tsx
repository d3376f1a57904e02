import { t } from 'i18next';
import { ClipboardPaste, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { isWritten } from '../../domain/questions/question';
import type { Sheet } from '../../formats/table';
import { Button, FileButton } from '../../ui/Button';
import { Field } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { inputProblem } from '../../ui/toasts';
import { TABLE_FILES } from '../../ui/wording';
import { ImportAnswersDialog } from './ImportAnswersDialog';

interface Props {
  marked: MarkedTest;
  hasAnswers: boolean;
  /** The question on screen, which takes a column that does not say whose answers it holds. */
  shownId?: string;
  children: ReactNode;
}

const loadReader = () => import('../../formats/answers/table');

export function ImportAnswers({ marked, hasAnswers, shownId, children }: Props): ReactNode {
  const [pasted, setPasted] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [source, setSource] = useState<{ title: string; sheets: Sheet[] }>();

  async function preview(title: string, read: () => Promise<Sheet[]>): Promise<void> {
    try {
      setSource({ title, sheets: await read() });
      setProblem(undefined);
    } catch (error) {
      setProblem(inputProblem(error));
    }
  }
  const previewFile = ([file]: File[]): Promise<void> =>
    preview(t('answers:import.title', { fileName: file.name }), async () =>
      (await loadReader()).readAnswerSheets(file),
    );
  const previewPasted = (text: string): Promise<void> =>
    preview(t('answers:paste.title'), async () => [
      { name: '', rows: (await loadReader()).pastedAnswerRows(text) },
    ]);

  return (
    <section className="card stack">
      <div className="stack tight">
        <h2>{t('answers:title')}</h2>
        <p className="soft">
          {t(marked.questions.some(isWritten) ? 'answers:lead' : 'answers:leadNoQuestions')}
        </p>
      </div>
      <div className="row spread">
        <div className="row">
          <FileButton
            variant={hasAnswers || pasted !== undefined ? undefined : 'primary'}
            icon={FileUp}
            accept={`${TABLE_FILES},.zip`}
            onFiles={previewFile}
          >
            {t('answers:import.open')}
          </FileButton>
          <Button
            icon={ClipboardPaste}
            aria-expanded={pasted !== undefined}
            onClick={() => setPasted(pasted === undefined ? '' : undefined)}
          >
            {t('answers:paste.open')}
          </Button>
        </div>
        {children}
      </div>
      {pasted !== undefined && (
        <>
          <Field label={t('answers:paste.label')} hint={t('answers:paste.hint')}>
            {(control) => (
              <textarea
                {...control}
                // biome-ignore lint/a11y/noAutofocus: the teacher has just asked for this box
                autoFocus
                className="input"
                rows={6}
                wrap="off"
                spellCheck={false}
                value={pasted}
                onChange={(event) => setPasted(event.target.value)}
              />
            )}
          </Field>
          <div>
            <Button variant="primary" disabled={!pasted.trim()} onClick={() => previewPasted(pasted)}>
              {t('answers:paste.check')}
            </Button>
          </div>
        </>
      )}
      {problem && <Notice tone="error" text={problem} />}
      {source && (
        <ImportAnswersDialog
          {...source}
          marked={marked}
          shownId={shownId}
          onStored={() => setPasted(undefined)}
          onClose={() => setSource(undefined)}
        />
      )}
    </section>
  );
}

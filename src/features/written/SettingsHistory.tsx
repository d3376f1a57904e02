import { t } from 'i18next';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { readSettings, writeSettingsCsv } from '../../formats/settings-csv';
import { readTable } from '../../formats/table';
import { addSettingsHistory, loadSettingsHistory } from '../../storage/settings-history';
import { Button, FileButton } from '../../ui/Button';
import { download } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { inputProblem, toast } from '../../ui/toasts';
import { TABLE_FILES } from '../../ui/wording';

export function SettingsHistory(): ReactNode {
  const [problem, setProblem] = useState<string>();

  async function bringIn([file]: File[]): Promise<void> {
    setProblem(undefined);
    try {
      const { added, undo } = await addSettingsHistory(readSettings(await readTable(file)));
      toast(
        added > 0
          ? { text: t('written:history.added', { count: added }), undo }
          : { text: t('written:history.known') },
      );
    } catch (error) {
      const text = inputProblem(error);
      setProblem(text.includes(file.name) ? text : t('common:aboutFile', { fileName: file.name, text }));
    }
  }

  async function sendOut(): Promise<void> {
    download(writeSettingsCsv(await loadSettingsHistory()), t('written:history.fileName'), 'csv');
  }

  return (
    <div className="stack tight">
      <p className="hint">{t('written:history.lead')}</p>
      <div className="row">
        <Button icon={Download} onClick={sendOut}>
          {t('written:history.download')}
        </Button>
        <FileButton icon={Upload} accept={TABLE_FILES} onFiles={bringIn}>
          {t('written:history.import')}
        </FileButton>
      </div>
      {problem && <Notice tone="error" text={problem} />}
    </div>
  );
}

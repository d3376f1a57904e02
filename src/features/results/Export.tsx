import { t } from 'i18next';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { living } from '../../domain/record';
import type { Photo } from '../../domain/scan';
import { type ResultCell, writeResultsCsv } from '../../formats/results-csv';
import { db } from '../../storage/database';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { Select } from '../../ui/fields';
import { testTitle } from '../../ui/wording';
import { exportRows, reservations } from './export-rows';

interface ExportFormat {
  extension: string;
  write(rows: ResultCell[][]): Blob | Promise<Blob>;
}

const FORMATS = {
  comma: { extension: 'csv', write: (rows) => writeResultsCsv(rows, ',') },
  semicolon: { extension: 'csv', write: (rows) => writeResultsCsv(rows, ';') },
  xlsx: {
    extension: 'xlsx',
    write: async (rows) =>
      (await import('../../formats/results-xlsx')).writeResultsXlsx(rows, t('app:steps.results')),
  },
} satisfies Record<string, ExportFormat>;

type FormatName = keyof typeof FORMATS;
const NAMES = Object.keys(FORMATS) as FormatName[];
const CHOICE_KEY = 'chalkmark-export-format';

/** The teacher's last choice, or else the CSV that a spreadsheet in the browser's language expects. */
function usualFormat(): FormatName {
  const local = (0.5).toLocaleString().includes(',') ? 'semicolon' : 'comma';
  return NAMES.find((name) => name === localStorage.getItem(CHOICE_KEY)) ?? local;
}

export function Export({ marked, photos }: { marked: MarkedTest; photos: Photo[] }): ReactNode {
  const [name, setName] = useState(usualFormat);
  const { extension, write } = FORMATS[name];

  async function save(): Promise<void> {
    const context = reservations(marked, photos).length > 0 ? 'open' : undefined;
    const comments = living(await db.comments.where({ testId: marked.test.id }).toArray());
    download(
      await write(exportRows(marked, photos, comments)),
      t('results:fileName', { title: testTitle(marked.test), context }),
      extension,
    );
  }

  return (
    <div className="row export">
      <Select
        label={t('results:format.label')}
        value={name}
        options={NAMES.map((value) => ({ value, label: t(`results:format.${value}`) }))}
        onChange={(chosen) => {
          setName(chosen);
          localStorage.setItem(CHOICE_KEY, chosen);
        }}
      />
      <Button variant="primary" icon={Download} onClick={save}>
        {t('results:download', { type: extension.toUpperCase() })}
      </Button>
    </div>
  );
}

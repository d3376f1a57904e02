import { utils, write } from '@e965/xlsx';
import type { ResultCell } from './results-csv';

/** Unlike a CSV, this tells Excel that 007 is text, and so keeps its zeros. */
export function writeResultsXlsx(rows: ResultCell[][], sheetName: string): Blob {
  const sheet = utils.aoa_to_sheet(rows);
  sheet['!cols'] = [{ wch: 28 }, { wch: 12 }];
  const bytes = write(utils.book_new(sheet, sheetName), {
    type: 'array',
    bookType: 'xlsx',
    compression: true,
  });
  return new Blob([bytes], { type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' });
}

import { utils, write } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { readTable } from './table';
import { TABLE_LIMITS } from './table-text';

const rowsOf = async (content) => (await readTable(new File([content], 'list')))[0].rows;
const text = 'Prénom;Numéro\nHélène Marie;007\nAndré Noël;012\n';

it.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('decodes %s', async (_, bytes) => {
  expect(await rowsOf(bytes)).toEqual([
    ['Prénom', 'Numéro'],
    ['Hélène Marie', '007'],
    ['André Noël', '012'],
  ]);
});

it.each(['xlsx', 'ods'])('keeps long numbers whole, and rows on their lines, in %s', async (bookType) => {
  const sheet = utils.aoa_to_sheet([[], ['007', 123456789012, 1.5]]);
  expect(await rowsOf(write(utils.book_new(sheet), { type: 'array', bookType }))).toEqual([
    ['', '', ''],
    ['007', '123456789012', '1.5'],
  ]);
});

it('keeps zeros that a number format shows, and shows that a 17-digit number was rounded', async () => {
  const sheet = utils.aoa_to_sheet([
    [{ t: 'n', v: 42, z: '00000' }, { t: 'n', v: 1043, z: '#,##0' }, 1.23e16],
  ]);
  expect(await rowsOf(write(utils.book_new(sheet), { type: 'array', bookType: 'xlsx' }))).toEqual([
    ['00042', '1043', '1.23E+16'],
  ]);
});

it('decodes UTF-8 that has a single accent', async () => {
  expect((await rowsOf('Question,Answer,Points\nthe station,é,1')).at(-1)).toEqual(['the station', 'é', '1']);
});

it('puts a cover sheet last', async () => {
  const book = utils.book_new(utils.aoa_to_sheet([['Exported list']]), 'Cover');
  utils.book_append_sheet(book, utils.aoa_to_sheet([['Name'], ['Red Oak'], ['Blue Elm']]), '5B');
  const sheets = await readTable(new File([write(book, { type: 'array', bookType: 'xlsx' })], 'list'));
  expect(sheets.map(({ name }) => name)).toEqual(['5B', 'Cover']);
});

it('reads a table at the row limit', async () => {
  expect(await rowsOf('a,1\n'.repeat(TABLE_LIMITS.rows))).toHaveLength(TABLE_LIMITS.rows);
});

it.each([
  ['emptyFile', ''],
  ['emptyFile', ' \r\n,,\r\n'],
  ['notATable', '%PDF-1.7'],
  ['notATable', 'PK\x03\x04 cut short'],
  ['notATable', new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 0x10, 0x4a, 0x46, 0x49, 0x46, 0, 1])],
  ['tooManyRows', 'a,1\n'.repeat(TABLE_LIMITS.rows + 1)],
  ['tooManyColumns', 'a,'.repeat(TABLE_LIMITS.columns + 1)],
  ['fileTooLarge', new Uint8Array(TABLE_LIMITS.megabytes * 2 ** 20 + 1)],
])('refuses with %s (case %#)', async (key, content) => {
  await expect(rowsOf(content)).rejects.toMatchObject({ key: `input:${key}` });
});

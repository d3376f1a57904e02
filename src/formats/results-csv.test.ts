import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeResultsCsv } from './results-csv';

const written = async (rows, separator) =>
  Buffer.from(await writeResultsCsv(rows, separator).arrayBuffer()).toString();

test('has a byte order mark, CRLF, whole pupil numbers, and numbers that stay numbers', async () => {
  const rows = [
    ['Zoë, "Z"', '007', 7.5, -0.25, null],
    ['=1+1', '-5', 0, 10, '@x\ny'],
  ];
  expect(await written(rows, ',')).toBe(
    '\uFEFF"Zoë, ""Z""","007",7.5,-0.25,\r\n\'=1+1,\'-5,0,10,"\'@x\ny"\r\n',
  );
  expect(await written(rows, ';')).toBe(
    '\uFEFF"Zoë, ""Z""";"007";"7,5";"-0,25";\r\n\'=1+1;\'-5;0;10;"\'@x\ny"\r\n',
  );
});

test('any text comes back in its own cell, and none starts a formula', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n\0,;" aé0') });
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 2 }),
      fc.constantFrom(',', ';'),
      async (cells, delimiter) => {
        const [read] = Papa.parse(await written([cells], delimiter), { delimiter, newline: '\r\n' }).data;
        expect(read.map((cell) => cell.replace(/^'/, ''))).toEqual(cells);
        expect(read.filter((cell) => /^[=+\-@\t\0\r]/.test(cell))).toEqual([]);
      },
    ),
    { seed: 1 },
  );
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT } from '../scripts/build';
import { Printout, photograph, photographSomethingElse } from './simulator';

const folder = mkdtempSync(join(tmpdir(), 'chalkmark-drive-'));
const read = (name) => readFileSync(join(folder, name));
const write = (name, content) => writeFileSync(join(folder, name), content);

function drive(args) {
  const line = `npm --prefix "${ROOT}" run -s drive -- ${args}`;
  const { status, stdout, stderr } = spawnSync(line, { cwd: folder, shell: true, encoding: 'utf8' });
  return {
    status,
    stderr,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((json) => JSON.parse(json)),
  };
}

beforeAll(() => expect(drive('sheet --questions 6 --choices 3 --paper letter --out out').status).toBe(0));
afterAll(() => rmSync(folder, { recursive: true }));

it('lists every bubble of the sheet', () => {
  const bubbles = JSON.parse(read('out/bubbles.json'));
  const number = expect.any(Number);
  expect(bubbles).toHaveLength(6 * 3 + 4 * 10);
  expect(bubbles).toContainEqual({ page: 1, field: 'q6', value: 'C', x: number, y: number, r: number });
  expect(bubbles).toContainEqual({ page: 1, field: 'id4', value: '0', x: number, y: number, r: number });
});

it('reads a photo of its own PDF, and refuses bad pictures without stopping', async () => {
  const printout = new Printout(JSON.parse(read('out/layout.json')), read('out/sheet.pdf'));
  const fill = {
    id1: '0',
    id2: '4',
    id3: '2',
    id4: '9',
    q1: 'A',
    q2: 'BC',
    q3: '',
    q4: 'C',
    q5: 'B',
    q6: 'A',
  };
  const good = await photograph(printout, { seed: 1, fill });
  expect((await photograph(printout, { seed: 1, fill })).jpeg.equals(good.jpeg)).toBe(true);
  write('good.jpg', good.jpeg);
  write('empty.jpg', '');
  write('text.jpg', 'not a picture');
  write('other.jpg', await photographSomethingElse(1));
  write('blurred.jpg', (await photograph(printout, { seed: 2, conditions: ['heavy blur'] })).jpeg);
  write('half.jpg', (await photograph(printout, { seed: 3, conditions: ['half a sheet'] })).jpeg);
  const causes = {
    'missing.jpg': 'missing-file',
    'empty.jpg': 'empty-file',
    'text.jpg': 'not-a-picture',
    'other.jpg': 'no-sheet',
    'blurred.jpg': 'blurred',
    'half.jpg': 'part-missing',
  };
  const { status, lines } = drive(
    `scan --layout out/layout.json ${Object.keys(causes).join(' ')} ./good.jpg`,
  );
  expect(status).toBe(0);
  expect(lines).toMatchObject([
    ...Object.entries(causes).map(([file, cause]) => ({ file, status: 'refused', cause })),
    { file: './good.jpg', status: 'read', fields: fill, doubtful: [], ms: expect.any(Number) },
  ]);
});

it('imports a roster and a key', () => {
  write('roster.csv', 'Numéro;Prénom\r\n007;Élève Un\r\n');
  write('key.csv', 'q1,"A,B"\n');
  expect(drive('import roster roster.csv').lines).toEqual([{ name: 'Élève Un', number: '007' }]);
  expect(drive('import key key.csv').lines).toEqual([
    { version: 'A', question: 1, answers: ['A', 'B'], points: 1 },
  ]);
});

it('imports written answers', () => {
  write(
    'answers.csv',
    'Timestamp,Name,Why?,Why? [Score]\r\n2026/03/02 9:10,Élève Un,"Heat,\nlight",1 / 2\r\n',
  );
  expect(drive('import answers answers.csv').lines).toEqual([
    { pupil: 'Élève Un', number: '', question: 'Why?', position: 1, answer: 'Heat,\nlight' },
  ]);
});

const ASKED = { question: 'Why do we see lightning first?', references: ['Light is faster than sound.'] };
const writeRows = (name, answers) =>
  write(
    name,
    answers.map((answer, id) => JSON.stringify({ id, ...ASKED, max_score: 2, ...answer })).join('\n'),
  );

it('marks answers in their order, and learns only from the taught file', () => {
  writeRows('answers.jsonl', [
    { answer: 'light is faster than sound', score: 0 },
    { answer: '', question: 'Name a metal.', references: [], score: 2 },
    { answer: 'Our eyes are in front of our ears', step: 0.5, score: 0 },
  ]);
  writeRows('taught.jsonl', [{ answer: 'our eyes are in front of our ears.', score: 1.5 }]);
  expect(drive('mark answers.jsonl --taught taught.jsonl').lines).toEqual(
    [2, 0, 1.5].map((mark, id) => ({ id, score: mark, mark, sure: true, ms: expect.any(Number) })),
  );
});

it('plays a teacher who looks at a share of the answers, rounded down', () => {
  const same = { answer: 'it is nearer to us', score: 1 };
  writeRows('class.jsonl', [{ answer: 'Light is faster than sound.', score: 0 }, same, same, same, same]);
  const { lines } = drive('teach class.jsonl --looks 0.39');
  expect(lines.map(({ mark }) => mark)).toEqual([2, 1, 1, 1, 1]);
  expect(lines.filter(({ looked }) => looked)).toEqual([{ id: 1, mark: 1, looked: true, sure: true }]);
});

it('finds quantities by code point, and judges them in the row’s convention', () => {
  const rows = [
    { id: 'a', lang: 'en', text: '😀 1 g cm⁻³, see question 3', expected: '1000 kg/m^3' },
    { id: 'b', lang: 'de', text: '1.020 m', expected: '1 km' },
    { id: 'c', lang: 'de', text: '1.020 m', expected: '1 km', tolerance: 0.02 },
  ];
  write('texts.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
  expect(drive('quantities texts.jsonl').lines).toMatchObject([
    {
      id: 'a',
      match: true,
      quantities: [{ start: 2, end: 10, value: 1, si_value: 1000, si_unit: 'kg m^-3' }],
    },
    { id: 'b', match: false, quantities: [{ value: 1020, unit: 'm' }] },
    { id: 'c', match: true },
  ]);
});

it.each([
  ['mark slip.txt', 'slip.txt, line 1'],
  ['teach class.jsonl --looks 25', '--looks takes a share'],
  ['guess answers.jsonl', 'Usage'],
  ['sheet --questions 201 --choices 4 --out out', '--questions'],
  ['scan --layout missing.json good.jpg', 'There is no file'],
  ['scan --layout damaged.json good.jpg', 'damaged layout'],
  ['import key slip.txt', 'Line 2: “X” is not an answer'],
])('exits with 1 and a message for: %s', (args, message) => {
  write('damaged.json', read('out/layout.json').subarray(0, 300));
  write('slip.txt', '1. A\n2. X');
  expect(drive(args)).toEqual({ status: 1, lines: [], stderr: expect.stringContaining(message) });
});

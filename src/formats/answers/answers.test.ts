import { CFB, utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { InputError } from '../../domain/input-error';
import { answerRows, describeColumn, guessAnswersMapping, strayCell } from '.';
import { pastedAnswerRows, readAnswerSheets } from './table';

fc.configureGlobal({ seed: 1 });

function understood(rows: string[][]) {
  const mapping = guessAnswersMapping(rows);
  const counting = answerRows(rows, mapping, (line) => `Row ${line}`).filter(
    (row) => !row.isSuperseded && !row.isEmpty,
  );
  return {
    columns: mapping.answerColumns.map((column) => describeColumn(rows, mapping, column)),
    pupils: counting.map(({ name, number, answers }) => [name, number, ...answers].join('|')),
    stray: strayCell(rows, mapping)?.values,
  };
}

async function read(content: BlobPart, name = 'answers.csv') {
  return understood((await readAnswerSheets(new File([content], name)))[0].rows);
}

test.each([
  [
    'questions that begin like headings',
    'Name,No.,Name a mammal,Number of legs\nRed Oak,007,Cow,4',
    ['Red Oak|007|Cow|4'],
  ],
  [
    'a title, and semicolons',
    'Devoir 3\n\nNom;Prénom;Pourquoi ?\nOak;Red;chaud, très',
    ['Red Oak||chaud, très'],
  ],
  [
    'semicolons inside answers',
    'Quiz\n\nName,Why?\nOak,a; b\nElm,c; d\nAsh,e; f',
    ['Oak||a; b', 'Elm||c; d', 'Ash||e; f'],
  ],
  ['no headings', 'Red Oak,it is hot,air\nBlue Elm,no,ice', ['Red Oak||it is hot|air', 'Blue Elm||no|ice']],
  ['a row for each answer', 'Name,Question,Answer\nRed Oak,Why?,a\nRed Oak,How?,b', ['Red Oak||a|b']],
  ['marks beside answers', 'Name,Q1 Answer,Q1 Marks,Total\nRed Oak,a,1,1\nTotal,,1,1', ['Red Oak||a']],
  ['a pupil and a question not typed in yet', 'Name,State,Q1,Q2\nRed Oak,x,a,\nBlue Elm,x,,', ['Red Oak||a']],
  ['namesakes', 'Name,Why?\nRed Oak,a\nRed Oak,b\nRed Oak,a', ['Red Oak (2)||b', 'Red Oak||a']],
  [
    'an answer that opens with a quotation',
    'Name,Why?\nRed Oak,"Hot" it is\nBlue Elm,"ok"',
    ['Red Oak||"Hot" it is', 'Blue Elm||ok'],
  ],
  ['an anonymous form', 'Timestamp,Why?\n3/2/26 9:10,a\n3/2/26 9:11,a', ['Row 2||a', 'Row 3||a']],
  [
    'a form that explains its fields',
    'Timestamp,Full name (as in the register),Roll no (2 digits),Why?\n3/2/26 9:10,Red Oak,12,a',
    ['Red Oak|12|a'],
  ],
  [
    'a form sent twice',
    'Timestamp,Email Address,Score,Why?\n3/2/26 9:10,a@x.test,0 / 1,a\n3/2/26 9:11,a@x.test,0 / 1,b',
    ['a@x.test||b'],
  ],
  [
    'Microsoft Forms, whose ID is not the pupil’s',
    'ID,Start time,Completion time,Email,Name,Total points,Name2,Why?,Points - Why?,Feedback - Why?\n1,3/2/26 9:10,3/2/26 9:20,anonymous,,1,Red Oak,a,1,good',
    ['Red Oak||a'],
  ],
])('reads %s', async (_, text, pupils) => {
  expect((await read(text)).pupils).toEqual(pupils);
});

test('Google Forms: zipped, with repeated titles and points', async () => {
  const zip = CFB.utils.cfb_new();
  const text =
    'Timestamp,Username,Total score,Why?,Why? [Score],Why? [Feedback],Why?,Why? [Score],Why? [Feedback]\n2026/03/02 9:10,a@x.test,0 / 3,"a\nb",-- / 2,,C,0.00 / 1,';
  CFB.utils.cfb_add(zip, 'Quiz.csv', Buffer.from(text));
  expect(await read(CFB.write(zip, { fileType: 'zip', type: 'buffer' }), 'Quiz.csv.zip')).toMatchObject({
    pupils: ['a@x.test||a\nb|C'],
    columns: [
      { text: 'Why?', points: 2, holdsOptions: false },
      { text: 'Why?', points: 1, holdsOptions: true },
    ],
  });
});

test('Moodle: the last finished attempt counts, and the questions come with their right answers', async () => {
  const text = `Surname,First name,State,Started on,Grade/10.00,Question 1,Response 1,Right answer 1,Question 2,Response 2
Oak,Red,Finished,2 March 2026 9:00,0,Why?,first,Heat,How?,a
Oak,Red,Finished,2 March 2026 9:10,5,Why?,second,Heat,How?,-
Oak,Red,In progress,2 March 2026 9:20,-,Why?,third,Heat,When?,c
Overall average,,,,5,,,,,`;
  expect(await read(text)).toMatchObject({
    pupils: ['Red Oak||second|'],
    columns: [
      { number: 1, text: 'Why?', modelAnswer: 'Heat', isMixed: false },
      { number: 2, text: '', isMixed: true },
    ],
  });
});

test('a workbook’s percentages and fractions stay what the pupil wrote', async () => {
  const cells = [
    { v: 0.125, z: '0%' },
    { v: 1.5, z: '# ?/?' },
    { v: 9.81, z: '0' },
  ].map((cell) => ({ ...cell, t: 'n' }));
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['Name', 'Q1', 'Q2', 'Q3'],
      ['Red Oak', ...cells],
    ]),
  );
  expect((await read(write(book, { type: 'array' }))).pupils).toEqual(['Red Oak||12.5%|1 1/2|9.81']);
});

test('an answer that a comma or a quotation mark has broken is pointed out', async () => {
  expect((await read('Name,Why?\nRed Oak,hot, very\nBlue Elm,sun')).stray).toEqual({
    line: 2,
    value: 'very',
  });
  await expect(read('Name,Why?\nRed Oak,"hot\nBlue Elm,"sun"')).rejects.toMatchObject({
    key: 'input:unclosedQuote',
    values: { line: 2 },
  });
});

test('a pasted list is one column, whatever its commas', () => {
  expect(understood(pastedAnswerRows('Hot, so it melts\n\nSun, heat')).pupils).toEqual([
    'Row 1||Hot, so it melts',
    'Row 3||Sun, heat',
  ]);
});

test.each([
  ['No', 3],
  ['Heat?', 3],
  ['twelve', 3],
  ['Q2', 2],
  ['Answer', 2],
  ['Why does ice melt?', 2],
])('a list that begins with %s has %i answers', (first, count) => {
  expect(understood(pastedAnswerRows(`${first}\n12\n13`)).pupils).toHaveLength(count);
});

test('any answers come back as they were written, with any separator', async () => {
  const answer = fc
    .string({ unit: fc.constantFrom(...'ab1,;|"?\né'), maxLength: 12 })
    .map((text) => `x${text}`.trim());
  const answers = fc.array(fc.tuple(answer, answer), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(answers, fc.constantFrom(',', ';', '\t'), async (pairs, delimiter) => {
      const rows = pairs.map((pair, index) => [`Pupil ${index}`, `${index}`, ...pair]);
      const text = Papa.unparse([['Name', 'Number', 'Why?', 'How?'], ...rows], { delimiter });
      expect((await read(`\uFEFF${text}`)).pupils).toEqual(rows.map((row) => row.join('|')));
    }),
    { numRuns: 500 },
  );
});

test('any text is read, or refused with a cause', async () => {
  const unit = fc.constantFrom(
    'Name',
    'Q1',
    'Timestamp',
    'Question',
    'Answer',
    'Response 1',
    '7',
    'a',
    ',',
    '\t',
    '"',
    '\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 30 }), async (text) => {
      await read(text).catch((error) => expect(error).toBeInstanceOf(InputError));
    }),
    { numRuns: 500 },
  );
});

import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import messages from '../app/locales/en/input.json';
import { InputError } from '../domain/input-error';
import { parseKeyText, readKeyFile } from './key';

const brief = (entries) =>
  entries
    .map(
      ({ version, question, answers, points }) =>
        `${version === 'A' ? '' : `${version}:`}${question}=${answers.join('/')}${points === undefined ? '' : `*${points}`}`,
    )
    .join(' ');

describe('a key as text', () => {
  it.each([
    ['', ''],
    ['abca', '1=A 2=B 3=C 4=A'],
    ['AB', '1=A 2=B'],
    ['TFFT', '1=T 2=F 3=F 4=T'],
    ['ABCD ABCD AB', '1=A 2=B 3=C 4=D 5=A 6=B 7=C 8=D 9=A 10=B'],
    ['BADC\nCA', '1=B 2=A 3=D 4=C 5=C 6=A'],
    ['A(BD)C/D-A', '1=A 2=BD 3=C/D 5=A'],
    ['BAC TF 3,5', '1=B 2=A 3=C 4=T 5=F 6=3.5'],
    ['A B AC D', '1=A 2=B 3=AC 4=D'],
    ['A\nCA\ntrue\n-0,5', '1=A 2=AC 3=T 4=-0.5'],
    ['A,B,,AC', '1=A 2=B 4=AC'],
    ['A, b or c, 3,5, False', '1=A 2=B/C 3=3.5 4=F'],
    ['A;B,C;2,25', '1=A 2=B/C 3=2.25'],
    ['A\tB\tC', '1=A 2=B 3=C'],
    ['1. A 2. B 3. 4.5 4. 42 5. C/D', '1=A 2=B 3=4.5 4=42 5=C/D'],
    ['1)a, 2)b, 4)d', '1=A 2=B 4=D'],
    ['1A2B3C', '1=A 2=B 3=C'],
    ['Q1: A+C\nQ2: 3 or 4\nQ3: -2', '1=AC 2=3/4 3=-2'],
    ['1 A\n2 B\n3 12', '1=A 2=B 3=12'],
    ['Science quiz, week 3\n\nKey: BCA', '1=B 2=C 3=A'],
    ['Version A: BA\nVersion B\n1. C\n2. D', '1=B 2=A B:1=C B:2=D'],
    ['Question,Answer,Points\n1,A,2\n2,"B,C","1,5"\n,,\nTotal,,3.5', '1=A*2 2=B/C*1.5'],
    ['Key for 5B\n\nN°;Réponse\n1;vrai\n2;3,5', '1=T 2=3.5'],
    ['Answer,Question\nB,2\nA,1', '1=A 2=B'],
    ['Answer\nB\nAC\nD', '1=B 2=AC 3=D'],
    ['No,Question,A,B,Answer\n1,Sky?,red,blue,B', '1=B'],
    ['Q,Answer,Q,Answer\n1,A,3,C\n2,B,,', '1=A 2=B 3=C'],
    ['1,A,3,C\n2,B,4,D', '1=A 2=B 3=C 4=D'],
    ['Question,Version A,Version B\n1,A,B\n2,C,D', '1=A 2=C B:1=B B:2=D'],
    ['Q,A,B\n1,A,B', '1=A B:1=B'],
    ['Version,Question,Answer\n1,1,A\n,2,B\n2,1,C', '1=A 2=B B:1=C'],
    ['Q1,Q2,Q3\nA,B,C', '1=A 2=B 3=C'],
    ['Question,1,2,3\nAnswer,A,B,C', '1=A 2=B 3=C'],
    [
      'Version,1,2,3,4\nA,A,B,C,D\nB,D,C,B,A\nPoints,1,1,1,2',
      '1=A*1 2=B*1 3=C*1 4=D*2 B:1=D*1 B:2=C*1 B:3=B*1 B:4=A*2',
    ],
    [`q1,C\nq2,"A,B"\nq3,"['A', 'AB']"\nq4,01`, '1=C 2=A/B 3=A/AB 4=01'],
    ['Question,Answer,Points\n1,1.25E+02,2E+00', '1=125*2'],
    ['1,2,3\n2,A,1', '1=2*3 2=A*1'],
    [
      'Key Letter,Question Number,Response/Mapping,Point Value,Tags\n,1,A,1,x,y\n,1,B,1\n,1,[a&i],-0.25\n,2,CD,2\nB,1,2,\nB,2,1,',
      '1=A/B*1 2=CD*2 B:1=CD*2 B:2=A/B*1',
    ],
    [',1,A,1\n,2,B,1\nB,1,C,1', '1=A*1 2=B*1 B:1=C*1'],
  ])('reads %j', (text, expected) => {
    expect(brief(parseKeyText(text))).toBe(expected);
  });

  it.each([
    ['ABCDA\nABXDA', 'notAnAnswer', 2],
    ['ABXDA\nABCDA', 'notAnAnswer', 1],
    ['ABXXA\nABCDA', 'notAnAnswer', 1],
    ['AB CD', 'runOrOneAnswer', 1],
    ['A,B,3,5', 'commaInList', 1],
    ['1,A\n2,3,5', 'commaInList', 2],
    ['Question,Answer\n1,A\n2,3,5', 'extraCell', 3],
    ['Question,Answer\n1,A,B\n2,C', 'extraCell', 2],
    ['1. A B', 'bothOrEither', 1],
    ['1;A\n2;1,234', 'unclearNumber', 2],
    ['1;1/2', 'unclearNumber', 1],
    ['1,A\n\n1,B', 'questionTwice', 3],
    ['1,A\n201,B', 'questionOutOfRange', 2],
    ['Question,Answer\n1,A\nsecond,B', 'notAQuestion', 3],
    ['1,A,B\n2,C,D', 'unheadedColumns', 1],
    ['Version,Question,Answer\nE,1,A', 'notAVersion', 2],
    ['Question,Answer,Points\n1,A,many', 'notPoints', 2],
    ['Key,Question,Response,Points\n,1,A,1\n,1,B,0.5', 'unequalPoints', 3],
    [',1,A,1\nB,1,7,1', 'unknownMapping', 2],
  ])('refuses %j with %s', (text, key, line) => {
    expect(() => parseKeyText(text)).toThrow(
      expect.objectContaining({ key: `input:${key}`, values: expect.objectContaining({ line }) }),
    );
  });

  it('does not take points for answers', () => {
    expect(() => parseKeyText('Question,Points\n1,2\n2,1')).toThrow('input:noKey');
  });

  const answer = fc.oneof(
    fc.subarray([...'ABCDE'], { minLength: 1 }).map((letters) => letters.join('')),
    fc.constantFrom('T', 'F'),
    fc.integer({ min: -9999, max: 9999 }).map((hundredths) => String(hundredths / 100)),
  );
  const spellings = [
    (answers) => answers.map((text, index) => `${index + 1}. ${text}`).join(' '),
    (answers) => answers.map((text, index) => `q${index + 1},${text}`).join('\r\n'),
    (answers) =>
      `Title\n\nQuestion;Answer\n${answers.map((text, index) => `${index + 1};${text.replace('.', ',').toLowerCase()}`).join('\n')}`,
    (answers) => `${answers.map((_, index) => `Q${index + 1}`).join('\t')}\n${answers.join('\t')}`,
  ];

  it('gives the same key however it is spelled', () => {
    fc.assert(
      fc.property(
        fc.array(answer, { minLength: 2, maxLength: 40 }),
        fc.constantFrom(...spellings),
        (answers, spell) => {
          expect(parseKeyText(spell(answers)).map((entry) => entry.answers.join())).toEqual(answers);
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });

  it('either reads any text or names a cause', () => {
    const token = fc.constantFrom(
      ...'AB12 ,;.\n\t"/()-',
      'Question',
      'Answer',
      'Version ',
      'Key',
      'Points',
      'q',
    );
    fc.assert(
      fc.property(fc.array(token, { maxLength: 25, size: 'max' }), (tokens) => {
        try {
          for (const entry of parseKeyText(tokens.join(''))) expect(entry.version).toMatch(/^[A-D]$/);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(messages).toHaveProperty(error.key.replace('input:', ''));
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('a key in a workbook', () => {
  const workbook = (sheets, bookType) => {
    const book = utils.book_new();
    for (const [name, rows] of Object.entries(sheets))
      utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
    return new File([write(book, { type: 'array', bookType })], `key.${bookType}`);
  };

  it.each(['xlsx', 'ods'])('finds the table behind a cover sheet in %s', async (type) => {
    const file = workbook(
      {
        Cover: [['Science test']],
        Key: [
          ['Question', 'Answer'],
          [1, true],
          [2, 0.1 + 0.2],
        ],
      },
      type,
    );
    expect(brief(await readKeyFile(file))).toBe('1=T 2=0.3');
  });

  it('takes sheets named after versions as versions', async () => {
    const file = workbook({ 'Version A': [['A', 'B']], 'Version B': [[1, 'C']] }, 'xlsx');
    expect(brief(await readKeyFile(file))).toBe('1=A 2=B B:1=C');
  });
});

it.each([
  ['ABC', 'C'],
  ['Question,Answer\n1,B', 'C'],
  ['Version A: ABC', 'A'],
  ['Version,Question,Answer\nA,1,B', 'A'],
  ['ABC\nVersion B: CBA', 'A'],
])('with version C on screen, %j starts with version %s', (text, version) => {
  expect(parseKeyText(text, 'C')[0].version).toBe(version);
});

it('takes a column of question numbers for no key', () => {
  expect(() => parseKeyText('Question\n1\n2\n3')).toThrow(new InputError('input:noKey'));
});

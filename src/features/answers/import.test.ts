import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { markTest } from '../../domain/marking/review';
import { isWritten, newQuestion } from '../../domain/questions/question';
import { BUBBLED_TYPES } from '../../domain/questions/registry';
import { shortAnswer } from '../../domain/questions/short-answer';
import { newTest } from '../../domain/test';
import { LEFT_OUT, NEW } from '../../domain/written/import';
import { leaveBlank, storeImport, typeAnswer } from '../../storage/answers';
import { put, save, update } from '../../storage/changes';
import { db } from '../../storage/database';
import { testLoader } from '../../storage/queries';
import { addPupils } from '../../storage/roster';
import { guessOwners, planEssays } from './essay-plan';
import { guessChoices, type ImportChoices, planImport, roleOf, withRole } from './import-plan';

fc.configureGlobal({ seed: 1 });
const load = async () => markTest(await testLoader('test')());
const table = (text: string) => text.split('\n').map((line) => line.split(','));

/** A question is its text, or null for a bubbled one. */
async function start(questions: (string | null)[] = [], names = ['Red Oak', 'Blue Elm']) {
  await Promise.all(db.tables.map((each) => each.clear()));
  const formatOf = (text) =>
    text === null ? BUBBLED_TYPES.choice.initial : { ...shortAnswer.initial, text };
  await save([
    put('tests', { ...newTest('Test', 'class', 'a4'), id: 'test' }),
    ...questions.map((text, at) =>
      put('questions', { ...newQuestion('test', at, formatOf(text)), id: `q${at + 1}` }),
    ),
  ]);
  await addPupils(
    'class',
    names.map((name, at) => ({ name, number: String(at + 1) })),
  );
}
beforeEach(() => start());

async function plan(text: string, correct = (choices: ImportChoices) => choices) {
  const marked = await load();
  return planImport(correct(guessChoices(table(text), marked)), marked);
}
async function bringIn(text: string, replaces = false, correct?: (choices: ImportChoices) => ImportChoices) {
  const { questions, changes } = await plan(text, correct);
  return storeImport(questions, changes, replaces);
}
const texts = async () =>
  (await load()).papers.map(({ name, cells }) => [name, ...cells.map(({ written }) => written?.text)]);

test.each([
  ['by text', ['Why?', 'How?'], 'how,WHY ?', 'ab,cd', ['q2', 'q1']],
  ['by number', ['', '', ''], 'Q3,Q1', 'ab,cd', ['q3', 'q1']],
  ['numbered from 1 after the bubbles', [null, '', ''], 'Q1,Q2', 'ab,cd', ['q2', 'q3']],
  [
    'the whole test, options spelled out',
    [null, '', null],
    'Which?,Why?,Who?',
    'Nile,ab,Me',
    [LEFT_OUT, 'q2', LEFT_OUT],
  ],
  ['letters beside a sheet', [null, null], 'Q1,Q2,Why?', 'A,True,ab', [LEFT_OUT, LEFT_OUT, NEW]],
  ['letters with no sheet', [], 'Q1,Why?', 'A,ab', [NEW, NEW]],
  ['other questions', ['Why?'], 'How?,When?', 'ab,cd', [NEW, NEW]],
])('columns find their questions: %s', async (_, questions, headings, answers, expected) => {
  await start(questions);
  const choices = guessChoices(table(`Name,${headings}\nRed Oak,${answers}`), await load());
  expect(expected.map((_, at) => roleOf(choices, at + 1))).toEqual(expected);
});

test('a row goes to a pupil only if it can mean no other', async () => {
  await start([], ['Zoë Oak', 'Blue Elm', 'Blue Elm', 'Grey Ash']);
  const { targets } = await plan('Name,No,Why?\nOAK zoe,9,a\nBlue Elm,3,b\nBlue Elm,,c\nTall Fir,4,d');
  const keys = (await load()).papers.map(({ key }) => key);
  expect(targets).toEqual([keys[0], keys[2], NEW, NEW]);
});

test('the teacher’s choice of pupil and question holds the next time', async () => {
  await start(['', '']);
  const [text, elm] = ['Name,Q1,Q2\nBleu,a,b', (await load()).papers[1].key];
  await bringIn(text, false, (choices) => ({
    ...withRole(withRole(choices, 1, 'q2'), 2, 'q1'),
    pupils: { 2: elm },
  }));
  expect(await texts()).toEqual([['Red Oak'], ['Blue Elm', 'b', 'a']]);
  expect((await plan(text)).changes).toEqual({ added: [], filled: [], differing: [], unchanged: 2 });
});

test('two columns for one question, or two rows for one pupil, are not taken', async () => {
  await start(['', '']);
  const text = 'Name,Q1,Q2\nRed Oak,a,b\nRed,c,d';
  await expect(plan(text, (choices) => withRole(choices, 2, 'q1'))).rejects.toMatchObject({
    key: 'input:columnsShareQuestion',
  });
  const oak = (await load()).papers[0].key;
  expect((await plan(text, (choices) => ({ ...choices, pupils: { 3: oak } }))).changes.clash).toEqual([2, 3]);
});

test('a list with no names can follow the class list, where an empty line is a pupil too', async () => {
  await bringIn('\nit melts', false, (choices) => ({ ...choices, inClassOrder: true }));
  expect(await texts()).toEqual([['Red Oak'], ['Blue Elm', 'it melts']]);
});

test('with no class list, a name with no answers is in the results, and no zero until the teacher says so', async () => {
  await start([], []);
  const text = 'Name,Why?,How?\nBlue Elm,,\nRed Oak,a,b\nRed Oak,,\nTall Fir,,\n,,';
  const states = async () =>
    (await load()).papers.map(({ name, cells }) => [name, ...cells.map(({ state }) => state)].join());
  await bringIn(text);
  expect(await states()).toEqual([
    'Blue Elm,missing,missing',
    'Red Oak,unmarked,unmarked',
    'Tall Fir,missing,missing',
  ]);
  expect((await plan(text)).changes).toMatchObject({ added: [], filled: [] });

  await bringIn('Name,Why?,How?\nBlue Elm,late,');
  await leaveBlank((await load()).answers);
  expect(await states()).toEqual([
    'Blue Elm,unmarked,blank',
    'Red Oak,unmarked,unmarked',
    'Tall Fir,blank,blank',
  ]);
});

test('a mark outlives a second import, lapses with its text, and is back after undo', async () => {
  await bringIn('Name,Why? (2 points),How?\nRed Oak,heat,thus');
  const { answers, questions } = await load();
  expect(questions.filter(isWritten).map(({ format }) => format.text)).toEqual(['Why?', 'How?']);
  const mark = { points: 2, outOf: 2, source: 'given', suggested: null, text: 'heat' } as const;
  await save([update('answers', answers[0].id, { mark })]);
  const cell = async () => (await load()).papers[0].cells[0];

  await bringIn('Name,Why?,How?\nRed Oak,,thus\nBlue Elm,a,b', true);
  await bringIn('Name,Why?\nRed Oak,cold');
  expect(await cell()).toMatchObject({ state: 'right', points: 2, written: { text: 'heat' } });
  const undo = await bringIn('Name,Why?\nRed Oak,cold', true);
  expect(await cell()).toEqual({ state: 'unmarked', written: expect.objectContaining({ text: 'cold' }) });
  await undo();
  expect(await cell()).toMatchObject({ state: 'right', points: 2 });
});

test('any file imported again adds nothing, and undo leaves nothing', async () => {
  const name = fc.constantFrom('Red Oak', 'oak red', 'Blue Elm', 'Tall Fir', 'TALL FIR', 'Fir');
  const answer = fc.constantFrom('', 'one', 'two');
  const rows = fc.array(fc.tuple(name, fc.constantFrom('', '1', '02', '9'), answer, answer), {
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(rows, async (some) => {
      await start();
      const text = ['Name,Student ID,Why?,Why?', 'Grey Ash,,a,b', ...some].join('\n');
      const first = await plan(text);
      fc.pre(!first.changes.clash);
      const undo = await bringIn(text);
      const shown = (await load()).papers.flatMap(({ cells }) => cells.filter(({ written }) => written));
      expect(shown).toHaveLength(first.changes.added.length);
      expect((await plan(text)).changes).toEqual({
        added: [],
        filled: [],
        differing: [],
        unchanged: shown.length,
      });
      await undo();
      expect(await load()).toMatchObject({ answers: [], questions: [] });
    }),
    { numRuns: 150 },
  );
});

test('typing and “No answer” keep one answer in a place, and an emptied box is not a zero', async () => {
  await start(['Why?']);
  const place = { testId: 'test', questionId: 'q1', writer: { pupilId: (await load()).pupils[0].id } };
  await Promise.all([
    leaveBlank([place]),
    leaveBlank([place]),
    typeAnswer(place, 'h'),
    typeAnswer(place, 'hot'),
  ]);
  expect((await load()).answers.map(({ text }) => text)).toEqual(['hot']);
  await typeAnswer(place, ' ');
  expect((await load()).papers[0].status).toBe('no-answers');
});

test('essay files go to their pupils, and importing them again costs no mark unasked', async () => {
  await start(['Describe your village.'], ['Red Oak', 'Blue Elm', 'Blue Elm']);
  const file = (path: string, text: string, modified = 0) => ({ path, text, modified });
  const files = [
    file('Red Oak.txt', 'Old'),
    file('Red Oak (1).txt', 'New', 1),
    file('Blue Elm.txt', 'Hills'),
  ];
  const before = await load();
  const [red, , blue] = before.papers.map(({ key }) => key);
  expect(guessOwners(files, 'q1', before)).toEqual([
    { target: LEFT_OUT, doubt: 'older' },
    { target: red, doubt: 'newest' },
    { target: LEFT_OUT, doubt: 'several' },
  ]);
  expect(planEssays(files, [red, red, blue], 'q1', before).clash).toEqual([1, 2]);
  await storeImport([], planEssays(files, [LEFT_OUT, red, blue], 'q1', before), false);

  const again = [file('Folder/Oak, Red.docx', 'New'), file('Folder/Blue Elm.txt', 'Hills and a river')];
  const after = await load();
  const targets = guessOwners(again, 'q1', after).map(({ target }) => target);
  expect(targets).toEqual([red, blue]);
  const changes = planEssays(again, targets, 'q1', after);
  expect(changes).toMatchObject({ added: [], unchanged: 1, differing: [{ line: 2 }] });
  await storeImport([], changes, false);
  expect((await texts()).map(([, text]) => text)).toEqual(['New', undefined, 'Hills']);
});

import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { markTest } from '../domain/marking/review';
import { addScan, printed, question } from '../domain/testing';
import { put, remove, save } from './changes';
import { db } from './database';
import { loadRoster, testLoader } from './queries';
import { addPupils, renumberPupil } from './roster';

const data = printed([question('A')]);
const add = (name, number) => addPupils('class', [{ name, number }]);
const named = async (name) => (await loadRoster('class')).pupils.find((pupil) => pupil.name === name);
const renumber = async (name, number) => renumberPupil(await named(name), number);
const leave = async (name) => save([remove('pupils', (await named(name)).id)]);
const scan = (id) => save([put('scans', addScan(data, { id }))]);

async function owners() {
  const { pages, papers } = markTest(await testLoader(data.test.id)());
  return pages.map((page) => {
    const { doubt, name, formerOwner } = papers.find((paper) => paper.pages.includes(page));
    return doubt ? `${doubt} ${formerOwner?.name ?? ''}`.trim() : name;
  });
}

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  await save([
    put('tests', data.test),
    put('questions', data.questions[0]),
    put('printings', data.printings[0]),
  ]);
  await add('Oak', '1');
  await add('Elm', '2');
  await scan('001');
});

test('a sheet does not follow its number to another pupil, and a new sheet goes by the new numbers', async () => {
  await renumber('Oak', '2');
  await renumber('Elm', '1');
  await scan('001');
  expect(await owners()).toEqual(['renumbered Oak', 'Elm']);
});

test.each([
  ['left Oak', () => leave('Oak')],
  ['renumbered Oak', () => renumber('Oak', '3')],
])('a newcomer does not inherit a sheet with its number: %s', async (owner, freeTheNumber) => {
  await freeTheNumber();
  await add('Ash', '1');
  expect(await owners()).toEqual([owner]);
});

test('a number that is changed back, or a pupil typed in again, needs no look', async () => {
  await renumber('Oak', '');
  await renumber('Oak', '01');
  expect(await owners()).toEqual(['Oak']);
  await leave('Oak');
  await add('Oak', '1');
  expect(await owners()).toEqual(['Oak']);
});

test('putting the list right settles an unknown or shared number', async () => {
  await add('Ash', '5');
  await add('Yew', '5');
  await scan('007');
  await scan('005');
  expect(await owners()).toEqual(['Oak', 'unknown', 'shared']);
  await renumber('Elm', '7');
  await renumber('Ash', '6');
  expect(await owners()).toEqual(['Oak', 'Elm', 'Yew']);
});

test('a sheet stays marked when the storing of its printing is undone', async () => {
  await save([remove('printings', data.printings[0].id)]);
  expect(await owners()).toEqual(['Oak']);
});

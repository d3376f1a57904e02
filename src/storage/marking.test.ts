import 'fake-indexeddb/auto';
import { liveQuery } from 'dexie';
import { beforeEach, expect, test, vi } from 'vitest';
import { newQuestion } from '../domain/questions/question';
import { shortAnswer } from '../domain/questions/short-answer';
import { newTest } from '../domain/test';
import { DEFAULT_METHODS } from '../domain/written/methods';
import { writtenAnswer } from '../domain/written/testing';
import { loadAnswers } from './answer-cache';
import { put, remove, save, update } from './changes';
import { db } from './database';
import { eraseTest } from './erase';
import { findingsMemory } from './findings';
import { addSettingsHistory, loadSettingsHistory } from './settings-history';

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

test('a live query sees every change of the answers, and fetches only those that changed', async () => {
  const [a, b, other] = [writtenAnswer('a'), writtenAnswer('b'), writtenAnswer('c', { testId: 'other' })];
  await save([a, b].map((answer) => put('answers', answer)));
  let seen = await loadAnswers('test');
  const watching = liveQuery(() => loadAnswers('test')).subscribe((answers) => {
    seen = answers;
  });
  const shows = (...texts: string[]) => vi.waitFor(() => expect(seen.map(({ text }) => text)).toEqual(texts));
  const untouched = seen[1];

  await save([update('answers', a.id, { text: 'A' }), put('answers', other)]);
  await shows('A', 'b');
  expect(seen[1]).toBe(untouched);
  const undo = await save([remove('answers', a.id)]);
  await shows('b');
  await undo();
  await shows('A', 'b');
  expect((await loadAnswers('other')).map(({ text }) => text)).toEqual(['c']);
  await eraseTest('test');
  await shows();
  watching.unsubscribe();
});

test('findings that a whole reading no longer asks for are dropped, for that question alone', async () => {
  const findings = { features: { a: 1 }, vectors: { v: Float32Array.of(1, 2) } };
  const entries = ['old', 'kept'].map((key) => ({ key, findings }));
  for (const question of ['q1', 'q2']) await findingsMemory('test', question).keep(entries);

  const memory = findingsMemory('test', 'q1');
  expect(await memory.recall(['kept', 'new'])).toEqual([findings, undefined]);
  await memory.forgetUnused();
  expect(await findingsMemory('test', 'q1').recall(['old', 'kept'])).toEqual([undefined, findings]);
  expect(await db.findings.count()).toBe(3);
});

test('the history holds earlier questions and imported settings, each once', async () => {
  const draft = newTest('Test', null, 'a4');
  const [first, second] = ['Why\nrain?', 'Why snow?'].map((text) =>
    newQuestion(draft.id, 1, { ...shortAnswer.initial, text }),
  );
  await save([put('tests', draft), put('questions', first), put('questions', second)]);
  const texts = async (before?: string) => (await loadSettingsHistory(before)).map(({ text }) => text);
  expect(await texts((await db.questions.get(second.id))?.created)).toEqual(['Why rain?']);

  const rows = [...(await loadSettingsHistory()), { text: 'Why hail?', methods: DEFAULT_METHODS }];
  expect((await addSettingsHistory(rows)).added).toBe(1);
  expect((await addSettingsHistory(rows)).added).toBe(0);
  await save([remove('tests', draft.id)]);
  expect(await texts()).toEqual(['Why hail?']);
});

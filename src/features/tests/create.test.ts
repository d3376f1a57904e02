import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { printed, pupil, question } from '../../domain/testing';
import { put, save } from '../../storage/changes';
import { db } from '../../storage/database';
import { copyTest } from './create';

test.each([
  ['a master', { idDigits: 3 }, 1],
  ['a master with no pupil number', { idDigits: 0 }, 1],
  ['no pre-named sheet', { preNamed: true, seats: ['someone'] }, 0],
])('a copy reads %s', async (title, settings, count) => {
  const data = printed([question('A')], settings.preNamed ? [pupil('1')] : [], settings);
  await save([put('tests', data.test), put('printings', data.printings[0])]);
  await copyTest(data.test.id, title);
  const copy = await db.tests.filter((other) => other.title === title).first();
  expect(await db.printings.where({ testId: copy.id }).count()).toBe(count);
});

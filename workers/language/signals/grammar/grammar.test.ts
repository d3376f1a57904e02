import { expect, test, vi } from 'vitest';
import { installInNode } from '../../../runtime/testing';
import { exampleTask } from '../../example-task';
import { grammarSignal } from '.';
import { installedChecker } from './installed';

await installInNode('grammar');
const signal = grammarSignal(installedChecker);
const task = (grammar: number) =>
  exampleTask('What do farmers grow?', ['They grow sukuma.'], {
    methods: { allowedErrors: 1, weights: { keywords: 50, similarity: 50, grammar } },
  });

async function check(answer: string) {
  const findings = await (await signal(task(20)))?.(answer);
  const errors = findings?.evidence?.errors?.map(({ start, end }) => answer.slice(start, end));
  return [findings?.features.grammar, errors];
}

test('says nothing without a weight or without the pack', async () => {
  const load = vi.fn(async () => null);
  expect(await grammarSignal(load)(task(0))).toBeNull();
  expect(load).not.toHaveBeenCalled();
  expect(await grammarSignal(load)(task(20))).toBeNull();
});

test('only errors past those allowed cost anything', async () => {
  expect(await check('They grow maize becuase it rains.')).toEqual([1, ['becuase']]);
  expect(await check('😀 They grow a apple becuase it rains.')).toEqual([0.75, ['a', 'becuase']]);
});

test.each([
  'They grow sukuma.',
  'The color of the aluminum is gray.',
  'The colour of the aluminium is grey.',
  'Water with NaCl flows past Mbeya.',
  '',
])('finds no error in "%s"', async (answer) => expect(await check(answer)).toEqual([1, []]));

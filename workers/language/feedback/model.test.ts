// The shipped weights, through transformers.js and ONNX Runtime's WebAssembly build.
import { readFileSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { expect, test } from 'vitest';
import { installInNode } from '../../runtime/testing';
import { exampleTask } from '../example-task';
import { zeroShotSignal } from '../signals/zero-shot';
import { feedbackModel } from './model';

await installInNode('feedback');

test('tokens are those of training, and replies are all but the same', { timeout: 90_000 }, async () => {
  const model = await feedbackModel();
  for (const line of readFileSync('models/feedback/expected.jsonl', 'utf8').trim().split('\n')) {
    const { prompt, tokens, reply } = JSON.parse(line);
    expect(model.encode(prompt)).toEqual(tokens);
    // 8-bit rounding can tip a close choice between two lead-ins.
    expect(distance(await model.reply(prompt, 96), reply)).toBeLessThanOrEqual(reply.length / 5);
  }
});

test('the zero-shot mark runs only if it is chosen, and prefers the right answer', {
  timeout: 90_000,
}, async () => {
  const question = ['Why does ice melt in the sun?', ['The sun heats it above its melting point.']] as const;
  expect(await zeroShotSignal(exampleTask(...question))).toBeNull();
  const read = await zeroShotSignal(
    exampleTask(...question, { methods: { mode: 'by-hand', similarity: 'zero-shot' } }),
  );
  const [right, wrong] = [
    await read('the sun heats it past its melting point'),
    await read('ice is slippery'),
  ];
  expect(right.features['zero-shot']).toBeGreaterThan(wrong.features['zero-shot']);
});

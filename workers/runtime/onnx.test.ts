import { describe, expect, it } from 'vitest';
import { loadModel } from './onnx';
import { readPackFile } from './packs';
import { installInNode } from './testing';
import { loadTokenizer } from './tokenizer';

const hasPack = await installInNode('short-answers');

it('refuses bytes that are no model', async () => {
  await expect(loadModel(new Uint8Array([1, 2, 3]))).rejects.toThrow(/protobuf|graph/i);
});

describe.skipIf(!hasPack)('with the short-answers pack', async () => {
  if (!hasPack) return;
  const tokenizer = loadTokenizer(await readPackFile('short-answers', 'minilm/tokenizer.json'));
  const model = await loadModel(await readPackFile('short-answers', 'minilm/onnx/model_quantized.onnx'));

  function inputsOf(text: string) {
    const ids = [tokenizer.idOf('[CLS]'), ...tokenizer.encode(text), tokenizer.idOf('[SEP]')];
    const row = (values: number[]) => ({ data: BigInt64Array.from(values, BigInt), dims: [1, ids.length] });
    return {
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    };
  }

  it('tokenizes as BERT does, and takes a written special token as text', () => {
    expect(tokenizer.encode('Héllo, WORLD!')).toEqual([7592, 1010, 2088, 999]);
    expect(tokenizer.encode('')).toEqual([]);
    expect(tokenizer.encode('🙂')).toEqual([tokenizer.idOf('[UNK]')]);
    expect(tokenizer.encode('[SEP]')).toEqual(tokenizer.encode('[ sep ]'));
    expect(['[CLS]', '[SEP]'].map(tokenizer.idOf)).toEqual([101, 102]);
    expect(() => tokenizer.idOf('<none>')).toThrow('<none>');
  });

  it('gives each of several calls at once its own result', async () => {
    const texts = ['Ice melts.', 'The king was crowned in May.', 'Ice melts.'];
    const [first, other, again] = await Promise.all(texts.map((text) => model.run(inputsOf(text))));
    expect(first.last_hidden_state.dims).toEqual([1, inputsOf(texts[0]).input_ids.dims[1], 384]);
    expect(again).toEqual(first);
    expect(other.last_hidden_state.data[0]).not.toBe(first.last_hidden_state.data[0]);
  });

  it('names wrong inputs and outputs, and carries on after a failure', async () => {
    const inputs = inputsOf('Ice melts.');
    const { input_ids } = inputs;
    await expect(model.run({ input_ids })).rejects.toThrow('Missing inputs: attention_mask, token_type_ids');
    await expect(model.run({ ...inputs, extra: input_ids })).rejects.toThrow('Unknown inputs: extra');
    await expect(model.run(inputs, ['logits'])).rejects.toThrow('Unknown outputs: logits');
    const floats = { data: new Float32Array(input_ids.data.length), dims: input_ids.dims };
    await expect(model.run({ ...inputs, input_ids: floats })).rejects.toThrow(/data type/);
    expect(Object.keys(await model.run(inputs, ['last_hidden_state']))).toEqual(['last_hidden_state']);
  });
});

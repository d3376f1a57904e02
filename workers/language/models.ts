// The models of the packs, each loaded when it is first needed.
import type { PackName } from '../../src/domain/packs/manifest';
import { loadModel, type Model, type Values } from '../runtime/onnx';
import { requirePackFile } from '../runtime/packs';
import { loadTokenizer, type Tokenizer } from '../runtime/tokenizer';

function fromPack<Loaded>(
  pack: PackName,
  file: string,
  load: (bytes: Uint8Array) => Loaded | Promise<Loaded>,
) {
  let loaded: Promise<Loaded> | undefined;
  return (): Promise<Loaded> => (loaded ??= requirePackFile(pack, file).then(load));
}

export const crossEncoder = fromPack('short-answers', 'cross-encoder.onnx', loadModel);
export const crossEncoderPieces = fromPack('short-answers', 'tokenizer.json', loadTokenizer);
export const miniLm = fromPack('short-answers', 'minilm/onnx/model_quantized.onnx', loadModel);
export const tunedEncoder = fromPack('short-answers', 'siamese.onnx', loadModel);
export const noModelAnswerHead = fromPack('short-answers', 'no-model-answer.onnx', loadModel);
/** Both sentence encoders have BERT's vocabulary. */
export const wordPieces = fromPack('short-answers', 'minilm/tokenizer.json', loadTokenizer);

export const essayScorer = fromPack('essays', 'essay.onnx', loadModel);
export const essayPieces = fromPack('essays', 'tokenizer.json', loadTokenizer);
export const essayTermWeights = fromPack(
  'essays',
  'terms.bin',
  (bytes) => new Int8Array(bytes.slice().buffer),
);

/** Each part followed by a separator, as BERT expects them. */
export function framed(pieces: Tokenizer, ...parts: number[][]): number[] {
  return [pieces.idOf('[CLS]'), ...parts.flatMap((part) => [...part, pieces.idOf('[SEP]')])];
}

/** A state for each token. One text a run, since 8-bit rounding would let texts in a batch affect each other. */
export async function statesOf(encoder: Model, ids: number[]): Promise<Values<Float32Array>> {
  const dims = [1, ids.length];
  const all = (value: bigint): Values => ({ data: new BigInt64Array(ids.length).fill(value), dims });
  const inputs: Record<string, Values> = encoder.inputNames.includes('attention_mask')
    ? {
        input_ids: { data: BigInt64Array.from(ids, BigInt), dims },
        attention_mask: all(1n),
        token_type_ids: all(0n),
      }
    : { input_ids: { data: Int32Array.from(ids), dims } };
  return (await encoder.run(inputs)).last_hidden_state;
}

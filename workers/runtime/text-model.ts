// The one module that uses transformers.js. The library is a file of the pack, which keeps it out of the app's download.
import type * as Transformers from '@huggingface/transformers';
import type { PackName } from '../../src/domain/packs/manifest';
import { RUNTIME_CLASSES, withRuntime } from './onnx';
import { requirePackFile } from './packs';
import { loadTokenizer } from './tokenizer';

export interface TextModel {
  encode(text: string): number[];
  /** Each time, the likeliest token with which the reply so far `fits`. Null if it has not ended within `mostTokens`. */
  reply(prompt: string, mostTokens: number, fits?: (soFar: string) => boolean): Promise<string | null>;
  /** Of the reply beginning with one word and not the other. */
  logOdds(prompt: string, word: string, otherWord: string): Promise<number>;
}

const [START, END] = [0, 1];
const MOST_REFUSED = 60;
/** The embeddings, which the encoder and the decoder share. */
const SHARED_FILE = 'pieces.bin';

async function importLibrary(script: Uint8Array): Promise<typeof Transformers> {
  // Given a runtime, the library starts none of its own. Given no `env` with it, it points none at a CDN.
  Object.assign(globalThis, { [Symbol.for('onnxruntime')]: RUNTIME_CLASSES });
  const source = `${new TextDecoder().decode(script)}\n//# sourceURL=transformers.js`;
  return import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
}

/** Loads the T5 of an installed pack. */
export async function loadTextModel(pack: PackName): Promise<TextModel> {
  const file = (name: string) => requirePackFile(pack, name);
  const { env, LogitsProcessorList, LogLevel, T5ForConditionalGeneration, Tensor } = await importLibrary(
    await file('transformers.js'),
  );
  Object.assign(env, {
    allowRemoteModels: false,
    allowLocalModels: true,
    // On a failure it would log the model's input, which is a pupil's work.
    logLevel: LogLevel.NONE,
    fetch: async () => new Response(null, { status: 404 }),
    useCustomCache: true,
    customCache: {
      match: async (path: string) => new Response(await file(path.slice(path.lastIndexOf('/') + 1))),
      put: async () => undefined,
    },
  });
  const pieces = loadTokenizer(await file('tokenizer.json'));
  const externalData = [{ path: SHARED_FILE, data: await file(SHARED_FILE) }];
  const model = await withRuntime(() =>
    T5ForConditionalGeneration.from_pretrained(pack, {
      device: 'auto',
      dtype: 'fp32',
      session_options: { executionProviders: ['wasm'], externalData, logSeverityLevel: 3 },
    }),
  );
  const row = (ids: number[]) => new Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]);
  const inputOf = (prompt: string) => row([...pieces.encode(prompt), END]);

  return {
    encode: pieces.encode,
    async reply(prompt, mostTokens, fits = () => true) {
      function steer([soFar]: bigint[][], logits: Transformers.Tensor): Transformers.Tensor {
        const [ids, scores] = [soFar.slice(1).map(Number), logits.data as Float32Array];
        for (let tried = 0; tried < MOST_REFUSED; tried++) {
          const best = scores.reduce((top, score, id) => (score > scores[top] ? id : top), 0);
          if (best === END || fits(pieces.decode([...ids, best]))) break;
          scores[best] = Number.NEGATIVE_INFINITY;
        }
        return logits;
      }
      const steering = new LogitsProcessorList();
      steering.push(steer as Transformers.LogitsProcessor);
      const output = await withRuntime(() =>
        model.generate({ inputs: inputOf(prompt), max_new_tokens: mostTokens, logits_processor: steering }),
      );
      const ids = Array.from((output as Transformers.Tensor).data as BigInt64Array, Number);
      return ids.at(-1) === END ? pieces.decode(ids.slice(1, -1)) : null;
    },
    async logOdds(prompt, word, otherWord) {
      const { logits } = await withRuntime(() =>
        model.forward({ input_ids: inputOf(prompt), decoder_input_ids: row([START]) }),
      );
      return logits.data[pieces.encode(word)[0]] - logits.data[pieces.encode(otherWord)[0]];
    },
  };
}

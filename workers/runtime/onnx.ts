// The one module that imports ONNX Runtime.
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { PACK_NAMES, PACKS } from '../../src/domain/packs/manifest';
import { readPackFile } from './packs';

export type Numbers = Float32Array | BigInt64Array | Int32Array | Int8Array | Uint8Array;

export interface Values<Data extends Numbers = Numbers> {
  data: Data;
  dims: readonly number[];
}

export interface Model {
  inputNames: readonly string[];
  outputNames: readonly string[];
  /** Takes exactly the model's inputs. Gives the named outputs, or all; `Data` is their type. */
  run<Data extends Numbers = Float32Array>(
    inputs: Record<string, Values>,
    outputNames?: readonly string[],
  ): Promise<Record<string, Values<Data>>>;
  release(): Promise<void>;
}

const RUNTIME_FILE = 'onnxruntime.wasm';

// Cores are used by running several workers, which needs no cross-origin isolation.
env.wasm.numThreads = 1;
env.logLevel = 'error';

/** For use outside a browser, where no pack is installed. */
export function provideRuntime(wasm: Uint8Array): void {
  env.wasm.wasmBinary = wasm;
}

async function runtimeFromAnyPack(): Promise<Uint8Array> {
  for (const pack of PACK_NAMES) {
    const listsIt = PACKS[pack].files.some(({ name }) => name === RUNTIME_FILE);
    const wasm = listsIt && (await readPackFile(pack, RUNTIME_FILE));
    if (wasm) return wasm;
  }
  throw new Error('No installed pack holds ONNX Runtime');
}

let queue: Promise<unknown> = Promise.resolve();

/** The runtime takes one call at a time. A call that fails does not stop the next. */
function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
  const result = queue.then(call);
  queue = result.catch(() => undefined);
  return result;
}

function refuseAny(kind: string, names: readonly string[], allowed: readonly string[]): void {
  const others = names.filter((name) => !allowed.includes(name));
  if (others.length > 0) throw new Error(`${kind}: ${others.join(', ')}`);
}

/** For a library that makes its own sessions, which it must do inside `withRuntime`. */
export const RUNTIME_CLASSES = { InferenceSession, Tensor };

export function withRuntime<Result>(call: () => Promise<Result>): Promise<Result> {
  return inTurn(async () => {
    env.wasm.wasmBinary ??= await runtimeFromAnyPack();
    return call();
  });
}

/** `externalData` holds the weights that the model keeps outside itself, under the name that it gives. */
export async function loadModel(
  bytes: Uint8Array,
  externalData?: { path: string; data: Uint8Array }[],
): Promise<Model> {
  const session = await withRuntime(() =>
    InferenceSession.create(bytes, { executionProviders: ['wasm'], externalData }),
  );
  return {
    inputNames: session.inputNames,
    outputNames: session.outputNames,
    async run<Data extends Numbers>(inputs: Record<string, Values>, outputNames = session.outputNames) {
      refuseAny('Missing inputs', session.inputNames, Object.keys(inputs));
      refuseAny('Unknown inputs', Object.keys(inputs), session.inputNames);
      refuseAny('Unknown outputs', outputNames, session.outputNames);
      const feeds = Object.entries(inputs).map(([name, { data, dims }]) => [
        name,
        // The type is taken from the array, but no one overload admits them all.
        new Tensor(data as Float32Array, dims),
      ]);
      const outputs = await inTurn(() => session.run(Object.fromEntries(feeds), outputNames));
      return Object.fromEntries(
        Object.entries(outputs).map(([name, { data, dims }]) => [name, { data: data as Data, dims }]),
      );
    },
    release: () => inTurn(() => session.release()),
  };
}

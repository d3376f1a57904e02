import type { Values } from '../../../runtime/onnx';
import { crossEncoder } from '../../models';
import { sum } from '../../text/counts';

export interface Judgement {
  /** Chances that add up to 1. */
  right: number;
  partial: number;
  contradictory: number;
  irrelevant: number;
  gist: Float32Array;
}

const NO_PAST: Values = { data: new Float32Array(), dims: [2, 6, 0, 64] };
const row = (ids: number[]): Values => ({ data: Int32Array.from(ids), dims: [1, ids.length] });

/** Encodes the question once. Each answer then attends to it, at the cost of the answer's own tokens. */
export async function judgeFor(question: number[]): Promise<(pair: number[]) => Promise<Judgement>> {
  const model = await crossEncoder();
  const layers = model.inputNames.filter((name) => name.startsWith('past'));
  const byLayer = (values: (name: string) => Values) =>
    Object.fromEntries(layers.map((name) => [name, values(name)]));
  const present = await model.run({ ids: row(question), ...byLayer(() => NO_PAST) });
  const past = byLayer((name) => present[name.replace('past', 'present')]);

  return async (pair) => {
    const { logits, gist } = await model.run({ ids: row(pair), ...past }, ['logits', 'gist']);
    const odds = Array.from(logits.data, Math.exp);
    const [right, partial, contradictory, irrelevant] = odds.map((each) => each / sum(odds));
    return { right, partial, contradictory, irrelevant, gist: gist.data };
  };
}

// How an essay reaches the model. It mirrors models/training/essays/windows.py.
import type { Values } from '../../runtime/onnx';
import type { Tokenizer } from '../../runtime/tokenizer';
import { pairsOf } from '../text/counts';

const WINDOW_TOKENS = 192;
const PROMPT_TOKENS = 40;
const TYPICAL_LOG_COUNTS = [6.0, 5.1, 5.8];
const LOG_COUNT_SPREAD = 0.45;
const FARTHEST_FEATURE = 5;
const WIDTH_MULTIPLE = 8;
const [CLS, SEP] = [1, 2];

function lengthFeatures(body: number[]): Float32Array {
  const counts = [body.length, new Set(body).size, new Set(pairsOf(body.map(String))).size];
  return Float32Array.from(counts, (count, at) => {
    const feature = (Math.log1p(count) - TYPICAL_LOG_COUNTS[at]) / LOG_COUNT_SPREAD;
    return Math.max(-FARTHEST_FEATURE, Math.min(FARTHEST_FEATURE, feature));
  });
}

/** Near-equal parts, the longer ones first, each led by CLS and filled with zeros. */
function windowsOf(tokens: number[]): Values<BigInt64Array> {
  const count = Math.ceil(tokens.length / (WINDOW_TOKENS - 1));
  const width = WIDTH_MULTIPLE * Math.ceil((1 + Math.ceil(tokens.length / count)) / WIDTH_MULTIPLE);
  const startOf = (window: number): number =>
    window * Math.floor(tokens.length / count) + Math.min(window, tokens.length % count);
  const data = new BigInt64Array(count * width);
  for (let window = 0; window < count; window++)
    data.set([CLS, ...tokens.slice(startOf(window), startOf(window + 1))].map(BigInt), window * width);
  return { data, dims: [count, width] };
}

/** The tokenizer drops line breaks, so SEP ends the prompt and every paragraph. */
export function modelInputs(
  pieces: Tokenizer,
  prompt: string,
  essay: string,
): Record<'ids' | 'features', Values> {
  const encode = (text: string): number[] => (text.trim() === '' ? [] : pieces.encode(text));
  const asked = encode(prompt).slice(0, PROMPT_TOKENS);
  const paragraphs = essay.split('\n').filter((line) => line.trim() !== '');
  const body = paragraphs.flatMap((paragraph) => [...encode(paragraph), SEP]);
  return {
    ids: windowsOf(asked.length > 0 ? [...asked, SEP, ...body] : body),
    features: { data: lengthFeatures(body), dims: [1, TYPICAL_LOG_COUNTS.length] },
  };
}

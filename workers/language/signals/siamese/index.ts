import { fullAnswers } from '../../../../src/domain/written/task';
import { framed, miniLm, statesOf, tunedEncoder, wordPieces } from '../../models';
import { dot, unitLength } from '../../vectors';
import type { Signal } from '../signal';
import { summarise } from '../summary';

const TOKENS = 126;
const WORDS = 100;
const ENCODERS = { minilm: miniLm, tuned: tunedEncoder };

type Embeddings = Record<string, Float32Array>;

/** For each encoder, the mean of the tokens' states at unit length. */
export async function embed(text: string): Promise<Embeddings> {
  const pieces = await wordPieces();
  const ids = framed(pieces, pieces.encode(text).slice(0, TOKENS));
  const embeddings: Embeddings = {};
  for (const [name, encoder] of Object.entries(ENCODERS)) {
    const { data, dims } = await statesOf(await encoder(), ids);
    const total = new Float32Array(dims[2]);
    for (let index = 0; index < data.length; index++) total[index % total.length] += data[index];
    embeddings[name] = unitLength(total);
  }
  return embeddings;
}

export const siameseSignal: Signal = async (task) => {
  const full = fullAnswers(task);
  const references = await Promise.all(full.map(embed));
  const question = await embed(task.text);
  const query = full.join(' ') || task.text;

  return async (answer) => {
    const vectors = await embed(summarise(answer, query, 'bm25', WORDS));
    const features: Record<string, number> = {};
    for (const [name, vector] of Object.entries(vectors)) {
      features[`siamese.${name}.question`] = dot(vector, question[name]);
      if (references.length > 0)
        features[`siamese.${name}`] = Math.max(...references.map((each) => dot(vector, each[name])));
    }
    return { features, vectors };
  };
};

import { fullAnswers, type Task } from '../../../../src/domain/written/task';
import { framed, miniLm, noModelAnswerHead, statesOf, wordPieces } from '../../models';
import type { Signal } from '../signal';

const USUAL_TOKENS = 96;
const MOST_TOKENS = 512;
const FRAME_TOKENS = 3;

export const judgesWithoutModelAnswer = (task: Task): boolean =>
  fullAnswers(task).length === 0 ||
  (task.methods.mode === 'by-hand' && task.methods.similarity === 'no-model-answer');

/**
 * What the encoder reads, as pairs of lead and answer. Over-long input loses its context first, then its
 * question. An answer that is still too long is read in several windows, so none of it is lost.
 */
export function windowsOf(question: number[], context: number[], answer: number[]): [number[], number[]][] {
  const lead = [...question, ...context].slice(0, Math.max(0, USUAL_TOKENS - FRAME_TOKENS - answer.length));
  const size = MOST_TOKENS - FRAME_TOKENS;
  return Array.from({ length: Math.ceil(answer.length / size) || 1 }, (_, index) => [
    lead,
    answer.slice(index * size, (index + 1) * size),
  ]);
}

export const noModelAnswerSignal: Signal = async (task) => {
  if (!judgesWithoutModelAnswer(task)) return null;
  const [pieces, encoder, head] = await Promise.all([wordPieces(), miniLm(), noModelAnswerHead()]);
  const [question, context] = [pieces.encode(task.text), pieces.encode(task.context)];

  return async (answer) => {
    const windows = windowsOf(question, context, pieces.encode(answer));
    const states = await Promise.all(windows.map((parts) => statesOf(encoder, framed(pieces, ...parts))));
    const data = new Float32Array(states.reduce((length, each) => length + each.data.length, 0));
    // Only the last window can be shorter than the first.
    for (const [index, each] of states.entries()) data.set(each.data, index * states[0].data.length);
    const width = states[0].dims[2];
    const { score } = await head.run({ states: { data, dims: [1, data.length / width, width] } });
    return { features: { 'no-model-answer': Math.min(1, Math.max(0, score.data[0] / 100)) } };
  };
};

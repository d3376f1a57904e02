import { expect, test } from 'vitest';
import { exampleTask } from '../../../workers/language/example-task';
import { builtId, keptComments } from './essay-comments';
import { generatedFor, LINE, ordersFor, reworded, withText } from './generated';
import { writtenAnswer } from './testing';

const task = exampleTask('Why?', ['It evaporates.'], { points: 2 });
const markOf = (points, text, more = {}) => ({
  points,
  outOf: 2,
  source: 'given',
  suggested: null,
  text,
  ...more,
});
const marked = (points = 1, text = 'It dries.') => writtenAnswer(text, { mark: markOf(points, text) });
function written(before, own = task) {
  const answer = { ...before };
  for (const order of ordersFor(answer, own)) answer.generated = withText(answer, order, 'Fuller.');
  return answer;
}

test('a comment goes with its mark, its text and its question, and is then ordered again', () => {
  const answer = written(marked());
  expect([generatedFor(answer, task), ordersFor(answer, task)]).toEqual([{ [LINE]: 'Fuller.' }, []]);
  const { generated } = answer;
  for (const [now, own] of [
    [{ ...marked(2), generated }, task],
    [{ ...marked(1, 'It boils.'), generated }, task],
    [answer, exampleTask('Why?', ['It soaks in.'], { points: 2 })],
  ]) {
    expect(generatedFor(now, own)).toEqual({});
    expect(ordersFor(now, own)).toHaveLength(1);
  }
  expect(generatedFor({ ...answer, mark: null }, task)).toEqual({});
});

test('a comment that arrives after the mark has changed is never shown', () => {
  const [order] = ordersFor(marked(1), task);
  const changed = marked(0);
  expect(generatedFor({ ...changed, generated: withText(changed, order, 'Fuller.') }, task)).toEqual({});
});

test('nothing is ordered without a mark, over the teacher’s wording, for a dropped one, or from doubtful handwriting', () => {
  const answer = marked();
  const dropped = withText(answer, ordersFor(answer, task)[0], null);
  for (const fields of [
    { mark: null },
    { feedback: '' },
    { generated: dropped },
    { handwriting: { legibility: 'unsure', pieces: [] } },
  ])
    expect(ordersFor({ ...answer, ...fields }, task)).toEqual([]);
});

test('an essay’s comments are reworded one by one, and the teacher’s edits hold', () => {
  const essayTask = { ...task, rubric: [] };
  const built = ['reason', 'example', 'position'].map((kind) => ({
    id: builtId('strengths', kind, 0),
    section: 'strengths',
    text: 'Built.',
    passages: [],
  }));
  const essay = writtenAnswer('An essay.', { mark: markOf(1, 'An essay.', { built }) });
  const commentEdits = { [built[0].id]: { ...built[0], text: 'Mine.' }, [built[1].id]: null };
  expect(ordersFor({ ...essay, commentEdits }, essayTask)).toMatchObject([{ request: { kind: 'position' } }]);
  const texts = generatedFor(written(essay, essayTask), essayTask);
  expect(keptComments(reworded(built, texts), commentEdits).map(({ text }) => text)).toEqual([
    'Mine.',
    'Fuller.',
  ]);
});

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ESSAY_ROW, essayClassesOf, MARKED_ESSAY } from './essay-rows';

const row = (fields = {}) =>
  v.parse(ESSAY_ROW, { id: 1, prompt: 'Why?', essay: 'So.', min_score: 2, max_score: 12, ...fields });
const marked = (fields = {}) => v.parse(MARKED_ESSAY, { ...row(), score: 8, ...fields });

test('marks teach only their own prompt, and a row’s own labels are not read', () => {
  const [own, other] = essayClassesOf(
    [row({ score: 3, traits: { voice: 1 } }), row({ prompt: 'How?' })],
    [marked()],
  );
  expect([own.marks, other.marks]).toEqual([[{ essay: 1, points: 8, traits: {} }], []]);
  expect(JSON.stringify(own)).not.toContain('voice');
});

test('marks with no prompt teach every prompt on their scale, which stays new', () => {
  const classes = essayClassesOf(
    [row(), row({ prompt: 'How?' })],
    [marked({ prompt: '', prompt_id: 'unknown', score: 7.5 })],
  );
  expect(classes).toMatchObject([
    { isNewPrompt: true, marks: [{ essay: 2 }], task: { scale: { step: 0.5 } } },
  ]);
});

test('traits keep the names and the scale of the marked rows', () => {
  const taught = [marked({ traits: { voice: 2, cohesion: 4 } }), marked({ score: 11, traits: { voice: 6 } })];
  expect(essayClassesOf([row()], taught)[0].task).toMatchObject({
    traits: [
      { id: 'cohesion', measure: 'organisation' },
      { id: 'voice', measure: 'word-choice' },
    ],
    traitScale: { min: 2, max: 6, step: 1 },
  });
});

test('refuses an empty scale, and a mark outside its scale', () => {
  expect(() => row({ max_score: 2 })).toThrow('above min_score');
  expect(() => marked({ score: 13 })).toThrow('outside its scale');
});

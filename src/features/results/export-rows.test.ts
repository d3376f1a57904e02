import '../../app/test-strings';
import { expect, test } from 'vitest';
import { markTest } from '../../domain/marking/review';
import { notationOf } from '../../domain/quantities/notation';
import { essay } from '../../domain/questions/essay';
import { newQuestion, taskIn, type WrittenQuestion } from '../../domain/questions/question';
import { shortAnswer } from '../../domain/questions/short-answer';
import { addScan, printed, pupil, question, rule, stored } from '../../domain/testing';
import { schemeOf } from '../../domain/written/mark';
import { writtenAnswer } from '../../domain/written/testing';
import { exportRows } from './export-rows';

const mark = (points, text = 'Heat', source = 'given') => ({
  points,
  outOf: 2,
  source,
  suggested: null,
  text,
});

/** One pupil, with a bubbled question of 1 point and a written one of 2. */
function mixedTest(answer?: object, { points = 2, dropped = false, hasSheet = true } = {}) {
  const draft = newQuestion('test', 1, shortAnswer.initial);
  const written = stored({ ...draft, markings: { A: { ...draft.markings.A, points, dropped } } });
  const data = printed([question('A'), written], [pupil('01')]);
  if (hasSheet) addScan(data, { id: '01', q1: 'A' });
  const place = { questionId: written.id, writer: { pupilId: data.pupils[0].id } };
  if (answer) data.answers.push(writtenAnswer('Heat', { ...place, ...answer }));
  return data;
}

function exported(data, columns = ['Score', 'Out of', 'Q2 points', 'Q2 marked', 'Q2 feedback']) {
  const [header, row] = exportRows(markTest(data), [], [{ id: 'c', text: 'See page 4.' }]);
  return columns.map((column) => row[header.indexOf(column)]);
}

test('an accepted mark stops counting when the test reads 1,000 the other way', () => {
  const data = mixedTest({});
  const written = data.questions[1] as WrittenQuestion;
  written.format = { ...shortAnswer.initial, modelAnswers: [{ text: '1,000 g', points: null }] };
  data.test.notation = notationOf('en');
  const scheme = schemeOf(taskIn(data.test, written));
  Object.assign(data.answers[0], { mark: { ...mark(2, 'Heat', 'accepted'), scheme } });
  expect(exported(data, ['Score', 'Q2 feedback'])).toEqual([3, expect.any(String)]);
  data.test.notation = notationOf('de');
  expect(exported(data, ['Score', 'Q2 feedback'])).toEqual([null, null]);
});

test.each([
  ['marked', { mark: mark(1), comments: ['c'] }, [2, 3, 1, 'By the teacher', 'Partly right. See page 4.']],
  [
    'accepted',
    { mark: mark(2, 'Heat', 'accepted'), feedback: 'Good.' },
    [3, 3, 2, 'Suggestion accepted', 'Good.'],
  ],
  ['blank', { text: '' }, [1, 3, 0, 'Blank', 'No answer was given.']],
  ['unmarked', {}, [null, null, null, 'Not marked yet', null]],
  ['rewritten', { mark: mark(2, 'Cold'), feedback: 'Good.' }, [null, null, null, 'Not marked yet', null]],
  ['missing', undefined, [null, null, null, 'Answer missing', null]],
])('a written answer that is %s', (_, answer, cells) => {
  expect(exported(mixedTest(answer))).toEqual(cells);
});

test('a dropped question holds nothing back and earns no praise', () => {
  expect(exported(mixedTest({ mark: mark(2) }, { dropped: true }))).toEqual([1, 1, null, 'Dropped', null]);
});

test('a mark keeps its share of changed points, or else waits', () => {
  const scores = [4, 3].map((points) => exported(mixedTest({ mark: mark(1) }, { points }), ['Score']));
  expect(scores).toEqual([[3], [null]]);
});

test('written marks wait for the sheet, until the teacher says that there is none', () => {
  const data = mixedTest({ mark: mark(2) }, { hasSheet: false });
  expect(exported(data, ['Score', 'Status'])).toEqual([null, 'Not final. No sheet. Points so far: 2']);
  rule(data, { kind: 'unanswered-sheet', paperKey: markTest(data).papers[0].key });
  expect(exported(data, ['Score', 'Out of'])).toEqual([2, 3]);
});

test('an essay is exported with its trait marks and the comments that were kept', () => {
  const text = 'Gardens feed us. They are nice.';
  const comment = (id, section, passages = []) => ({ id, section, text: `Comment ${id}.`, passages });
  const built = [
    comment('a', 'strengths', [{ start: 4, text: 'They are nice.' }]),
    comment('b', 'improvements'),
    comment('c', 'relevance'),
  ];
  const data = mixedTest({
    text,
    mark: { ...mark(1, text), traits: { ideas: 2, own: 0 }, built },
    commentEdits: { b: null, c: { ...built[2], text: 'Reworded.' } },
  });
  const traits = [
    { id: 'ideas', name: '', measure: 'content', weight: 1 },
    { id: 'own', name: 'Neatness', measure: null, weight: 1 },
  ];
  data.questions[1].format = { ...essay.initial, traits };
  const columns = ['Q2 points', 'Q2 Content', 'Q2 Neatness', 'Q2 feedback'];
  expect(exported(data, columns)).toEqual([
    1,
    2,
    0,
    'Strengths: Comment a. (“They are nice.”)\nOn the question: Reworded.',
  ]);
  data.answers[0].text = 'Another essay.';
  expect(exported(data, columns)).toEqual([null, null, null, null]);
});

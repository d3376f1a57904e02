import { expect, test } from 'vitest';
import { readOmrCheckerTemplate } from '../formats/omrchecker';
import { markTest } from './marking/review';
import { adoptTemplate, guessRoles, rolesOf } from './template-roles';
import { addScan, printed, question } from './testing';

const block = (row, fieldLabels, kind) => ({
  origin: [10, 10 + 150 * row],
  bubblesGap: 12,
  labelsGap: 12,
  fieldLabels,
  ...kind,
});
const template = {
  pageDimensions: [400, 900],
  bubbleDimensions: [10, 10],
  customLabels: { Roll: ['r1..2'], q3: ['tens', 'ones'] },
  fieldBlocks: {
    roll: block(0, ['r1..2'], { fieldType: 'QTYPE_INT' }),
    level: block(1, ['Level'], { fieldType: 'QTYPE_MCQ4' }),
    choices: block(2, ['q1..2'], { fieldType: 'QTYPE_MCQ4' }),
    number: block(3, ['tens', 'ones'], { fieldType: 'QTYPE_INT' }),
    yes: block(4, ['q4'], { bubbleValues: ['yes'], direction: 'horizontal', emptyValue: 'no' }),
  },
};
const layout = await readOmrCheckerTemplate([new File([JSON.stringify(template)], 'template.json')]);
const roles = guessRoles(layout);

test('outputs become the pupil number, questions, or nothing', () => {
  const { printing, questions } = adoptTemplate('test', layout, roles, []);
  expect(roles).toMatchObject({ Roll: 'number', Level: 'unused', q1: 'question' });
  expect(rolesOf(printing, questions)).toEqual(roles);

  const data = { ...printed([question('A')]), questions, printings: [printing] };
  addScan(data, { id: '07', q1: 'B', tens: '0', ones: '8' });
  const [paper] = markTest(data).papers;
  expect(paper.number).toBe('07');
  expect(paper.cells.map(({ answer }) => answer)).toEqual([['B'], [], ['08'], ['no']]);
});

test('a key set earlier stays with its question when the roles change', () => {
  const first = adoptTemplate('test', layout, roles, [question('C')]).questions;
  const second = adoptTemplate('test', layout, { ...roles, Level: 'question' }, first).questions;
  expect(second.slice(0, 2).map(({ label, markings }) => [label, markings.A.accepted])).toEqual([
    ['Level', []],
    ['q1', [['C']]],
  ]);
});
